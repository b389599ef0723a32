// A pilot with one save, which is written and read when the cart would, offline.
#pragma once

#include "game/app/saves/profile.h"
#include "tests/support/testing.h"
#include "tools/bot/pilot.h"

static SaveFile save;

static inline void start_save(void) {
    save_file_start(&save, PROFILE_FORMAT);
}

static inline void use_save(Pilot *pilot) {
    App *app = &pilot->app;
    SavedRun run;
    if (app->continue_due && saved_run_read(&save, &run)) {
        app_continue(app, &run);
    }
    if (app->saves.due) {
        profile_merge(&save, &app->saves.sealed, 0, true);
        assert_false(profile_merge(&save, &app->saves.sealed, 0, true)); // as after a rollback
    }
}

// Powers on, with the save as it is. People never press on the same tick twice.
static inline Pilot *power_on(int players) {
    static int power_ons;
    Pilot *pilot = pilot_new(players);
    pilot->after_tick = use_save;
    pilot_hold(pilot, 0, ++power_ons);
    return pilot;
}

// Long enough for whatever is urgent to be written.
static inline void settle(Pilot *pilot) {
    pilot_hold(pilot, 0, 2 * SAVE_WAIT_TICKS + 2);
}

static inline void next_floor(Pilot *pilot) {
    game_leave_floor(&pilot->app.game);
    pilot_await_floor(pilot);
}

static inline void pause_and_confirm(Pilot *pilot, Phrase row) {
    pilot_tap(pilot, PAD_START);
    pilot_confirm(pilot, row);
    pilot_await_floor(pilot);
    settle(pilot);
}

// 0 if no run is saved.
static inline int saved_floor(void) {
    SavedRun run;
    return saved_run_read(&save, &run) ? run.progress.run.floor : 0;
}
