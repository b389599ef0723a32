#include "app/menu.h"

#include "app/choices.h"

#define TITLE_SEED 0x0CA7E5U
#define TAPS_THROUGH_GUARD 3

typedef uint8_t Rows[MENU_MAX_ROWS];

// The first row of each is the one that A alone should give.
static const Rows screen_rows[SCREEN_RECAP + 1] = {
    [SCREEN_TITLE] = {ITEM_CAMPAIGN, ITEM_ABYSS, ITEM_TUTORIAL, ITEM_CUSTOM, ITEM_JOURNAL,
                      ITEM_RECORDS, ITEM_OPTIONS},
    [SCREEN_SEED] = {ITEM_SEED, ITEM_FLOOR, ITEM_CALM, ITEM_ASSIST, ITEM_FRIENDLY_FIRE,
                     ITEM_CAMPAIGN, ITEM_ABYSS, ITEM_TUTORIAL, ITEM_BACK},
    [SCREEN_PAUSE] = {ITEM_RESUME, ITEM_RETRY, ITEM_NEW_RUN, ITEM_JOURNAL, ITEM_OPTIONS, ITEM_QUIT,
                      ITEM_GIVE_UP},
    [SCREEN_RECAP] = {ITEM_NEW_RUN, ITEM_RETRY, ITEM_JOURNAL, ITEM_TITLE},
};
static const Rows page_rows[PAGE_COUNT] = {
    [PAGE_OPTIONS] = {ITEM_SHAKE, ITEM_FLASHES, ITEM_MUSIC, ITEM_SOUND, ITEM_FLIP_STICK, ITEM_SWAP,
                      ITEM_RESET, ITEM_LAB, ITEM_BACK},
    [PAGE_LAB] = {ITEM_NETPLAY_TEST, ITEM_OVERLAY, ITEM_TRACE, ITEM_BACK},
};
static const Rows paused_test_rows = {ITEM_RESUME, ITEM_TRACE, ITEM_OVERLAY, ITEM_OPTIONS,
                                      ITEM_TITLE};

Menu menu_of(const App *app) {
    const uint8_t *rows = app->page != PAGE_MAIN ? page_rows[app->page] : screen_rows[app->screen];
    if (app->stress.running && app->screen == SCREEN_PAUSE && app->page == PAGE_MAIN) {
        rows = paused_test_rows;
    }
    Menu menu = {0};
    for (int i = 0; i < MENU_MAX_ROWS && rows[i] != ITEM_NONE; i++) {
        // What comes after the tutorial is the campaign, and not another lesson.
        if (rows[i] == ITEM_NEW_RUN && app->game.run.mode == RUN_TUTORIAL) {
            menu.rows[menu.length++] = ITEM_CAMPAIGN;
            continue;
        }
        // The test would take the place of a paused run.
        if (rows[i] != ITEM_NETPLAY_TEST || app->screen == SCREEN_TITLE) {
            menu.rows[menu.length++] = rows[i];
        }
    }
    return menu;
}

int menu_journal_kinds(uint8_t kinds[THING_KIND_COUNT]) {
    int count = 0;
    for (int kind = 0; kind < THING_KIND_COUNT; kind++) {
        Words words;
        words_of_thing((ThingKind)kind, &words);
        if (words.entry[0]) {
            kinds[count++] = (uint8_t)kind;
        }
    }
    return count;
}

void menu_show(App *app, Screen screen) {
    app->screen = (uint8_t)screen;
    app->page = PAGE_MAIN;
    app->screen_ticks = 0;
    app->cursor = 0;
    app->early_taps = 0;
    app->continue_asked = false;
}

void menu_show_title(App *app) {
    menu_show(app, SCREEN_TITLE);
    app->first_floor = 1;
    app->stress.running = false;
    game_start(&app->game, (RunSetup){.seed = TITLE_SEED, .floor = 1});
    save_queue_begin_run(&app->saves, &(SavedRun){0});
}

// Closes a page, or the custom run's screen, and leaves the cursor on the row that opened it.
static void go_back(App *app) {
    static const struct {
        uint8_t page, row;
    } parents[PAGE_COUNT] = {
        [PAGE_MAIN] = {.page = PAGE_MAIN, .row = ITEM_CUSTOM},
        [PAGE_DIGITS] = {.page = PAGE_MAIN, .row = ITEM_SEED},
        [PAGE_OPTIONS] = {.page = PAGE_MAIN, .row = ITEM_OPTIONS},
        [PAGE_LAB] = {.page = PAGE_OPTIONS, .row = ITEM_LAB},
        [PAGE_JOURNAL] = {.page = PAGE_MAIN, .row = ITEM_JOURNAL},
        [PAGE_RECORDS] = {.page = PAGE_MAIN, .row = ITEM_RECORDS},
    };
    const Page page = app->page;
    if (page == PAGE_MAIN && app->screen == SCREEN_SEED) {
        // The title shows neither of these, so it must not use them.
        app->seed_chosen = false;
        app->first_floor = 1;
        menu_show(app, SCREEN_TITLE);
    } else if (page == PAGE_MAIN) {
        return;
    }
    const Phrase row = page == PAGE_CONFIRM ? app->asked : parents[page].row;
    app->page = row == ITEM_RESET ? PAGE_OPTIONS : parents[page].page;
    app->cursor = 0;
    const Menu menu = menu_of(app);
    for (int i = 0; i < menu.length; i++) {
        app->cursor = menu.rows[i] == row ? (uint8_t)i : app->cursor;
    }
}

static void move_cursor(App *app, int by, int length) {
    app->cursor = (uint8_t)((app->cursor + by + length) % int_max(length, 1));
}

// Up and down turn a digit; A or Start keeps the seed, and B goes back to random ones.
static void edit_seed(App *app, unsigned pressed) {
    const int shift = 4 * (SEED_DIGITS - 1 - app->cursor);
    const uint32_t digit =
        (app->chosen_seed >> shift) + (uint32_t)buttons_axis(pressed, PAD_DOWN, PAD_UP);
    app->chosen_seed = (app->chosen_seed & ~(0xFU << shift)) | (digit & 0xF) << shift;
    move_cursor(app, buttons_axis(pressed, PAD_LEFT, PAD_RIGHT), SEED_DIGITS);
    if (pressed & (PAD_CONFIRM | PAD_B)) {
        app->seed_chosen = !(pressed & PAD_B);
        go_back(app);
    }
}

static void browse_journal(App *app, unsigned pressed) {
    uint8_t kinds[THING_KIND_COUNT];
    const int last = menu_journal_kinds(kinds) - 1;
    const int by = buttons_axis(pressed, PAD_LEFT, PAD_RIGHT) +
                   buttons_axis(pressed, PAD_UP, PAD_DOWN) * JOURNAL_COLUMNS +
                   buttons_axis(pressed, PAD_LB, PAD_RB) * JOURNAL_COLUMNS * JOURNAL_ROWS;
    app->cursor = (uint8_t)int_clamp(app->cursor + by, 0, last);
}

// Y must be pressed afresh, and held with nothing else, which is not how anyone plays.
void menu_hold(App *app, unsigned pressed) {
    const bool holding =
        app->buttons[app->menu_owner] == PAD_Y && (app->confirm_ticks > 0 || (pressed & PAD_Y));
    app->confirm_ticks = holding ? app->confirm_ticks + 1 : 0;
    if (app->confirm_ticks == CONFIRM_TICKS) {
        app->confirm_ticks = 0;
        events_add(&app->game.events, EVENT_MENU_CONFIRM, 0, 0, 0);
        go_back(app);
        choices_carry_out(app, app->menu_owner, app->asked);
    }
}

static void work_rows(App *app, int player, unsigned pressed) {
    const Menu menu = menu_of(app);
    const Phrase row = menu.rows[app->cursor];
    if ((pressed & PAD_B) || (row == ITEM_BACK && (pressed & PAD_CONFIRM))) {
        go_back(app);
    } else if (pressed & PAD_CONFIRM) {
        choices_confirm(app, player, row);
    } else if (pressed & (PAD_UP | PAD_DOWN)) {
        move_cursor(app, buttons_axis(pressed, PAD_UP, PAD_DOWN), menu.length);
    } else if (pressed & (PAD_LEFT | PAD_RIGHT)) {
        choices_adjust(app, player, row, pressed & PAD_RIGHT ? WAY_RIGHT : WAY_LEFT);
    }
}

// True while presses are more likely meant for the game that has just ended. Counts them, so that
// someone who keeps tapping gets through.
static bool is_guarded(App *app, unsigned pressed) {
    const int ticks =
        app->page == PAGE_ENDING ? (ENDING_BEATS - 1) * ENDING_BEAT_TICKS : RECAP_GUARD_TICKS;
    return app->screen == SCREEN_RECAP && app->screen_ticks < ticks &&
           !((pressed & PAD_CONFIRM) && ++app->early_taps >= TAPS_THROUGH_GUARD);
}

// Whether there is a run to continue is not known here, so asking makes no sound.
static bool asks_to_continue(App *app, unsigned pressed) {
    app->continue_asked =
        app->screen == SCREEN_TITLE && app->page == PAGE_MAIN && (pressed & PAD_Y);
    return app->continue_asked;
}

void menu_press(App *app, int player, unsigned pressed) {
    // Anyone can resume, since whoever paused may have lost their connection.
    const bool paused = app->screen == SCREEN_PAUSE;
    const bool bystander = paused && player != app->menu_owner;
    const unsigned resumes = bystander ? PAD_START : app->page == PAGE_MAIN ? PAD_B : 0;
    if ((bystander && !(pressed & resumes)) || is_guarded(app, pressed) ||
        asks_to_continue(app, pressed)) {
        return;
    }
    const EventKind sound = pressed & PAD_CONFIRM ? EVENT_MENU_CONFIRM : EVENT_MENU_MOVE;
    events_add(&app->game.events, sound, 0, 0, 0);
    if (paused && (pressed & resumes)) {
        menu_show(app, SCREEN_PLAY);
    } else if (app->page == PAGE_DIGITS) {
        edit_seed(app, pressed);
    } else if (menu_of(app).length > 0) {
        work_rows(app, player, pressed);
    } else if (app->page == PAGE_ENDING && (pressed & PAD_CONFIRM)) {
        menu_show(app, SCREEN_RECAP);
    } else if (pressed & (PAD_CONFIRM | PAD_B)) {
        go_back(app);
    } else if (app->page == PAGE_JOURNAL) {
        browse_journal(app, pressed);
    }
}
