// The pages that have controls of their own.
#include "game/app/feats/feat.h"
#include "game/app/menus/choices.h"
#include "game/app/menus/menu.h"
#include "game/sim/curse.h"

#define DAYS_A_WEEK 7

// Up and down turn a digit; A or Start keeps the seed, and B goes back to random ones.
void menu_edit_seed(App *app, unsigned pressed) {
    const int shift = 4 * (SEED_DIGITS - 1 - app->cursor);
    const uint32_t digit =
        (app->chosen_seed >> shift) + (uint32_t)buttons_axis(pressed, PAD_DOWN, PAD_UP);
    app->chosen_seed = (app->chosen_seed & ~(0xFU << shift)) | (digit & 0xF) << shift;
    menu_move_cursor(app, buttons_axis(pressed, PAD_LEFT, PAD_RIGHT), SEED_DIGITS);
    if (pressed & (PAD_CONFIRM | PAD_B)) {
        app->seed_chosen = !(pressed & PAD_B);
        menu_go_back(app);
    }
}

// The journal's two parts are laid out alike, and X goes from one to the other.
static void browse(App *app, unsigned pressed, int count, Page other_part) {
    const int by = buttons_axis(pressed, PAD_LEFT, PAD_RIGHT) +
                   buttons_axis(pressed, PAD_UP, PAD_DOWN) * JOURNAL_COLUMNS +
                   buttons_axis(pressed, PAD_LB, PAD_RB) * JOURNAL_COLUMNS * JOURNAL_ROWS;
    app->cursor = (uint16_t)int_clamp(app->cursor + by, 0, count - 1);
    if (pressed & (PAD_CONFIRM | PAD_B)) {
        menu_go_back(app);
    } else if (pressed & PAD_X) {
        app->page = (uint8_t)other_part;
        app->cursor = 0;
    }
}

void menu_browse_journal(App *app, unsigned pressed) {
    ThingKind kinds[MAX_KINDS];
    browse(app, pressed, menu_journal_kinds(kinds), PAGE_FEATS);
}

void menu_browse_feats(App *app, unsigned pressed) {
    browse(app, pressed, feat_count, PAGE_JOURNAL);
}

void menu_browse_records(App *app, unsigned pressed) {
    const int by = buttons_axis(pressed, PAD_LEFT | PAD_LB, PAD_RIGHT | PAD_RB);
    menu_move_cursor(app, by, RECORDS_SHEET_COUNT);
    if (pressed & (PAD_CONFIRM | PAD_B)) {
        menu_go_back(app);
    }
}

void menu_choose_curses(App *app, unsigned pressed) {
    const int depth = app->curse_depth + buttons_axis(pressed, PAD_UP, PAD_DOWN);
    app->curse_depth = (uint8_t)int_clamp(depth, 0, curse_count);
    if (pressed & PAD_CONFIRM) {
        choices_carry_out(app, app->menu_owner, MENU_CAMPAIGN);
    } else if (pressed & PAD_B) {
        menu_go_back(app);
    }
}

void menu_dial_date(App *app, unsigned pressed) {
    day_turn(&app->date, (DatePart)app->cursor, buttons_axis(pressed, PAD_DOWN, PAD_UP));
    day_turn(&app->date, DATE_DAY, buttons_axis(pressed, PAD_LB, PAD_RB) * DAYS_A_WEEK);
    menu_move_cursor(app, buttons_axis(pressed, PAD_LEFT, PAD_RIGHT), DATE_PARTS);
    if (pressed & PAD_CONFIRM) {
        app->chosen_seed = day_seed(app->date);
        app->seed_chosen = true;
        choices_carry_out(app, app->menu_owner, MENU_CAMPAIGN);
    } else if (pressed & PAD_B) {
        menu_go_back(app);
    }
}

void menu_leave_ending(App *app, unsigned pressed) {
    if (pressed & PAD_CONFIRM) {
        menu_show(app, SCREEN_RECAP);
    } else if (pressed & PAD_B) {
        menu_go_back(app);
    }
}
