#include "game/app/menus/menu.h"

#include "game/app/menus/choices.h"
#include "game/sim/things/kind.h"

#define TITLE_SEED 0x0CA7E5U
#define TAPS_THROUGH_GUARD 3

// These take the place of a screen's own rows.
static const uint8_t paused_test_rows[MENU_MAX_ROWS] = {MENU_RESUME, MENU_TRACE, MENU_OVERLAY,
                                                        MENU_OPTIONS, MENU_TITLE};
static const uint8_t paused_match_rows[MENU_MAX_ROWS] = {MENU_RESUME, MENU_OPTIONS, MENU_QUIT};
static const uint8_t finished_match_rows[MENU_MAX_ROWS] = {MENU_REMATCH, MENU_VERSUS, MENU_TITLE};

static const uint8_t *rows_of(const App *app, const PageRules *rules) {
    const bool paused = app->screen == SCREEN_PAUSE;
    if (app->page != PAGE_MAIN) {
        return rules->rows;
    }
    if (app->game.run.mode == RUN_VERSUS) {
        return paused ? paused_match_rows : finished_match_rows;
    }
    return paused && app->stress.running ? paused_test_rows : rules->rows;
}

Menu menu_of(const App *app) {
    const PageRules rules = pages_rules(app);
    const uint8_t *rows = rows_of(app, &rules);
    Menu menu = {0};
    for (int i = 0; i < MENU_MAX_ROWS && rows[i] != MENU_NONE; i++) {
        // What comes after the tutorial is the campaign, and not another lesson.
        if (rows[i] == MENU_NEW_RUN && app->game.run.mode == RUN_TUTORIAL) {
            menu.rows[menu.length++] = MENU_CAMPAIGN;
            continue;
        }
        // The test would take the place of a paused run.
        if (rows[i] != MENU_NETPLAY_TEST || app->screen == SCREEN_TITLE) {
            menu.rows[menu.length++] = rows[i];
        }
    }
    return menu;
}

int menu_journal_kinds(ThingKind kinds[MAX_KINDS]) {
    int count = 0;
    for (int place = 1; place < kind_count; place++) {
        if (kind_text(kind_at(place)).entry[0]) {
            kinds[count++] = kind_at(place);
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

void menu_show_scenery(App *app) {
    game_start(&app->game, (RunSetup){.seed = TITLE_SEED, .floor = 1});
}

void menu_show_title(App *app) {
    menu_show(app, SCREEN_TITLE);
    app->first_floor = 1;
    app->branch = USUAL_BRANCH;
    app->stress.running = false;
    menu_show_scenery(app);
    save_queue_begin_run(app, &(SavedRun){0});
}

void menu_go_back(App *app) {
    const Page page = app->page;
    if (page == PAGE_MAIN && app->screen == SCREEN_SEED) {
        // The title shows neither of these, so it must not use them.
        app->seed_chosen = false;
        app->first_floor = 1;
        app->branch = USUAL_BRANCH;
        menu_show(app, SCREEN_TITLE);
    } else if (page == PAGE_MAIN) {
        return;
    }
    const Phrase row = page == PAGE_MAIN      ? MENU_CUSTOM
                       : page == PAGE_CONFIRM ? app->asked
                       : page == PAGE_FEATS   ? MENU_JOURNAL
                                              : pages_opener(page);
    app->page = (uint8_t)pages_listing(row);
    app->cursor = 0;
    const Menu menu = menu_of(app);
    for (int i = 0; i < menu.length; i++) {
        if (menu.rows[i] == row) {
            app->cursor = (uint16_t)i;
        }
    }
}

void menu_move_cursor(App *app, int by, int length) {
    app->cursor = (uint16_t)((app->cursor + by + length) % int_max(length, 1));
}

// Y must be pressed afresh, and held with nothing else, so that it cannot happen by accident.
void menu_hold(App *app, unsigned pressed) {
    const bool holding =
        app->buttons[app->menu_owner] == PAD_Y && (app->confirm_ticks > 0 || (pressed & PAD_Y));
    app->confirm_ticks = holding ? app->confirm_ticks + 1 : 0;
    if (app->confirm_ticks == CONFIRM_TICKS) {
        app->confirm_ticks = 0;
        events_add(&app->game.events, EVENT_MENU_CONFIRM, 0, 0, 0);
        menu_go_back(app);
        choices_carry_out(app, app->menu_owner, app->asked);
    }
}

static void press_on_rows(App *app, int player, unsigned pressed) {
    const Menu menu = menu_of(app);
    const Phrase row = menu.rows[app->cursor];
    if ((pressed & PAD_B) || (row == MENU_BACK && (pressed & PAD_CONFIRM))) {
        menu_go_back(app);
    } else if (pressed & PAD_CONFIRM) {
        choices_confirm(app, player, row);
    } else if (pressed & (PAD_UP | PAD_DOWN)) {
        menu_move_cursor(app, buttons_axis(pressed, PAD_UP, PAD_DOWN), menu.length);
    } else if (pressed & (PAD_LEFT | PAD_RIGHT)) {
        choices_adjust(app, player, row, pressed & PAD_RIGHT ? ADJUST_RIGHT : ADJUST_LEFT);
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
    const PageRules rules = pages_rules(app);
    if (paused && (pressed & resumes)) {
        menu_show(app, SCREEN_PLAY);
    } else if (rules.on_press) {
        rules.on_press(app, pressed);
    } else if (menu_of(app).length > 0) {
        press_on_rows(app, player, pressed);
    } else if (pressed & (PAD_CONFIRM | PAD_B)) {
        menu_go_back(app);
    }
}
