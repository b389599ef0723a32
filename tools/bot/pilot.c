#include "tools/bot/pilot.h"

#include "game/app/menus/choices.h"
#include "game/app/menus/versus_settings.h"

Pilot *pilot_new(int player_count) {
    Pilot *pilot = g_new0(Pilot, 1);
    pilot->buttons = g_array_new(false, false, sizeof(Presses));
    app_start(&pilot->app, player_count);
    return pilot;
}

void pilot_free(Pilot *pilot) {
    g_array_unref(pilot->buttons);
    g_free(pilot);
}

void pilot_hold(Pilot *pilot, Presses buttons, int ticks) {
    Pad pads[MAX_PLAYERS] = {0};
    for (int i = 0; i < MAX_PLAYERS; i++) {
        pads[i].buttons = (uint16_t)(buttons >> i * PRESSES_BITS_A_PAD);
    }
    for (int i = 0; i < ticks; i++) {
        app_step(&pilot->app, pads, (uint32_t)rng_range(&pilot->console, 0, INT32_MAX));
        g_array_append_val(pilot->buttons, buttons);
        if (pilot->after_tick) {
            pilot->after_tick(pilot);
        }
    }
}

void pilot_tap(Pilot *pilot, unsigned buttons) {
    pilot_hold(pilot, buttons, 1);
    pilot_hold(pilot, 0, 1);
}

void pilot_choose(Pilot *pilot, Phrase row) {
    const Menu menu = menu_of(&pilot->app);
    for (int left = menu.length; menu.rows[pilot->app.cursor] != row; left--) {
        g_assert(left > 0);
        pilot_tap(pilot, PAD_DOWN);
    }
    pilot_tap(pilot, PAD_A);
}

void pilot_confirm(Pilot *pilot, Phrase row) {
    pilot_choose(pilot, row);
    pilot_hold(pilot, PAD_Y, CONFIRM_TICKS);
    pilot_hold(pilot, 0, 1);
}

void pilot_await_floor(Pilot *pilot) {
    while (pilot->app.game.phase == PHASE_ARRIVING || pilot->app.game.phase == PHASE_LEAVING) {
        pilot_hold(pilot, 0, 1);
    }
}

static void enter_seed(Pilot *pilot, uint32_t seed) {
    pilot_choose(pilot, MENU_SEED);
    for (int shift = 28; shift >= 0; shift -= 4) {
        while ((pilot->app.chosen_seed ^ seed) >> shift & 0xF) {
            pilot_tap(pilot, PAD_UP);
        }
        pilot_tap(pilot, PAD_RIGHT);
    }
    pilot_tap(pilot, PAD_A);
}

static void set_switch(Pilot *pilot, Phrase row, bool on) {
    if (on != ((pilot->app.switches & choices_switch(row)) != 0)) {
        pilot_choose(pilot, row);
    }
}

static void set_curse_depth(Pilot *pilot, int depth) {
    if (pilot->app.curse_depth != depth) {
        pilot_choose(pilot, MENU_CURSES);
        while (pilot->app.curse_depth != depth) {
            pilot_tap(pilot, pilot->app.curse_depth < depth ? PAD_DOWN : PAD_UP);
        }
        pilot_tap(pilot, PAD_B);
    }
}

void pilot_start_custom(Pilot *pilot, RunSetup run) {
    static const Phrase rows[RUN_MODE_COUNT] = {
        [RUN_CAMPAIGN] = MENU_CAMPAIGN, [RUN_ABYSS] = MENU_ABYSS, [RUN_TUTORIAL] = MENU_TUTORIAL};
    g_assert(rows[run.mode] && run.floor >= 1 &&
             run.floor <= floor_count(RUN_CAMPAIGN, run.branch));
    pilot_hold(pilot, 0, 1); // a script keeps its first frame for checking the version
    while (pilot->app.characters[0] != run.characters[0]) {
        pilot_tap(pilot, PAD_RIGHT);
    }
    set_curse_depth(pilot, run.curse_depth);
    pilot_choose(pilot, MENU_CUSTOM);
    enter_seed(pilot, run.seed);
    pilot->branch = run.branch;
    while (pilot->app.branch != run.branch) {
        pilot_choose(pilot, MENU_BRANCH);
    }
    while (pilot->app.first_floor != run.floor) {
        pilot_choose(pilot, MENU_FLOOR);
    }
    set_switch(pilot, MENU_CALM, run.calm);
    set_switch(pilot, MENU_ASSIST, run.assist);
    set_switch(pilot, MENU_FRIENDLY_FIRE, run.friendly_fire);
    pilot_choose(pilot, rows[run.mode]);
    pilot_await_floor(pilot);
}

void pilot_start_run(Pilot *pilot, uint32_t seed, RunMode mode, bool calm) {
    pilot_start_custom(pilot,
                       (RunSetup){.seed = seed, .floor = 1, .mode = (uint8_t)mode, .calm = calm});
}

void pilot_start_match(Pilot *pilot, uint32_t seed, VersusSetup setup) {
    pilot_hold(pilot, 0, 1);
    pilot_choose(pilot, MENU_CUSTOM);
    enter_seed(pilot, seed);
    pilot_choose(pilot, MENU_VERSUS);
    const uint8_t *wanted = (const uint8_t *)&setup;
    for (Phrase row = MENU_GOAL; versus_settings_has(row); row++) {
        for (int left = MAX_CHAPTERS;
             versus_settings_value(&pilot->app, row) != wanted[row - MENU_GOAL]; left--) {
            g_assert(left > 0);
            pilot_choose(pilot, row);
        }
    }
    pilot_choose(pilot, MENU_FIGHT);
    pilot_await_floor(pilot);
}
