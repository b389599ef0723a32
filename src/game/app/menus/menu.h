// The menus. Which rows there are, and which has the cursor, depend on the state
// alone and never on a save, so every peer sees the same page. Any player may work it,
// except that the pause menu is only for whoever paused: the others may still be playing.
#pragma once

#include "game/app/app.h"
#include "game/app/menus/pages.h"

// The recap and the ending ignore a stray jump or two for this long.
#define RECAP_GUARD_TICKS 45
#define ENDING_BEAT_TICKS 240
#define ENDING_BEATS 5

// How long Y must be held, to confirm what would lose a run or a save.
#define CONFIRM_TICKS 45

#define SEED_DIGITS 8

#define JOURNAL_COLUMNS 9
#define JOURNAL_ROWS 6

// The records page shows one of these, by its cursor.
typedef enum {
    RECORDS_OVERALL,
    RECORDS_BY_CHARACTER,
    RECORDS_BY_ENDING,
    RECORDS_SHEET_COUNT
} RecordsSheet;

typedef struct {
    Phrase rows[MENU_MAX_ROWS];
    int length;
} Menu;

// The rows of the page that is open, if it has any. `app->cursor` is an index into them.
Menu menu_of(const App *app);

// Lists the kinds that have an entry in the journal, and returns how many.
int menu_journal_kinds(ThingKind kinds[MAX_KINDS]);

void menu_show(App *app, Screen screen);

// Shows the title, over a floor of its own.
void menu_show_title(App *app);

// Starts that floor afresh, and leaves the menu as it is.
void menu_show_scenery(App *app);

// Closes a page, or the custom run's screen, and leaves the cursor on the row that opened it.
void menu_go_back(App *app);

// Moves the cursor round and round a list.
void menu_move_cursor(App *app, int by, int length);

// Acts on one player's new presses.
void menu_press(App *app, int player, unsigned pressed);

// Call it on each tick that PAGE_CONFIRM is open, with its owner's new presses.
void menu_hold(App *app, unsigned pressed);

// For pages.def, from handlers.c.
PressHandler menu_edit_seed, menu_browse_journal, menu_browse_feats, menu_browse_records,
    menu_choose_curses, menu_dial_date, menu_leave_ending;
