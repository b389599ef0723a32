#include "game/app/app.h"

#include "engine/hash.h"
#include "game/app/feats/feat.h"
#include "game/app/menus/menu.h"
#include "game/app/pads.h"
#include "game/sim/player/character.h"
#include "game/sim/versus/versus.h"

#define SYNC_REPORT_TICKS 600

void app_start(App *app, int player_count) {
    app->player_count = (uint8_t)int_clamp(player_count, 1, MAX_PLAYERS);
    feats_load();
    for (int i = 0; i < MAX_PLAYERS; i++) {
        app->characters[i] = (uint8_t)(i % character_count);
    }
    app->versus = VERSUS_USUAL_SETUP;
    menu_show_title(app);
    app->phase_shown = app->game.phase;
}

static void pause_game(App *app, int player) {
    menu_show(app, SCREEN_PAUSE);
    app->menu_owner = (uint8_t)player;
    events_add(&app->game.events, EVENT_MENU_CONFIRM, 0, 0, 0);
}

static void work_menus(App *app, const unsigned pressed[MAX_PLAYERS]) {
    const Screen screen = app->screen;
    const Page page = app->page;
    if (page == PAGE_CONFIRM) {
        menu_hold(app, pressed[app->menu_owner]);
    }
    for (int i = 0; i < app->player_count; i++) {
        // Once a press has changed the screen, other players' presses were not meant for it.
        if (app->screen != screen || app->page != page || app->game.phase != app->phase_shown) {
            return;
        }
        if (screen != SCREEN_PLAY && pressed[i]) {
            menu_press(app, i, pressed[i]);
        } else if ((pressed[i] & PAD_START) && app->game.phase == PHASE_PLAYING) {
            pause_game(app, i);
        }
    }
}

// Reports a change in the game's phase, and shows the recap when the run is over.
static void follow_game(App *app) {
    const Game *game = &app->game;
    const GamePhase before = app->phase_shown;
    app->phase_shown = game->phase;
    if (game->phase == before || !app_has_run(app)) {
        return;
    }
    if (game->phase == PHASE_PLAYING) {
        app->reports |= REPORT_FLOOR;
    } else if (game->phase == PHASE_ARRIVING && before == PHASE_LEAVING) {
        save_queue_next_floor(app);
    } else if (game->phase == PHASE_LOST || game->phase == PHASE_WON) {
        app->reports |= game->phase == PHASE_WON ? REPORT_WIN : REPORT_DEATH;
        menu_show(app, SCREEN_RECAP);
        const bool ending = game->phase == PHASE_WON && game->run.mode == RUN_CAMPAIGN;
        app->page = ending ? PAGE_ENDING : PAGE_MAIN;
    }
}

// Runs before a tick changes anything, so the hash is that of the tick before.
static void note_hash(App *app) {
    const TickHash newest = {.tick = app->tick, .hash = app_hash(app)};
    for (int i = RECENT_HASHES - 1; i > 0; i--) {
        app->recent_hashes[i] = app->recent_hashes[i - 1];
    }
    app->recent_hashes[0] = newest;
}

// The console's generator gives the same numbers at every boot, so mix in the timing of presses.
static void stir_entropy(App *app, uint32_t noise, const unsigned pressed[MAX_PLAYERS]) {
    app->entropy = hash_mix(app->entropy, noise);
    for (int i = 0; i < app->player_count; i++) {
        if (pressed[i]) {
            app->entropy = hash_place(app->entropy, (int)pressed[i], i);
        }
    }
}

// A press that ends a demo also works the title, so A starts a run as it always does.
static void run_demo(App *app, Input inputs[MAX_PLAYERS]) {
    bool idle = app->screen == SCREEN_TITLE && app->page == PAGE_MAIN;
    for (int i = 0; i < app->player_count; i++) {
        idle &= app->buttons[i] == 0;
    }
    if (app->demo.playing && !(idle && demo_play(&app->demo, &app->game, inputs))) {
        demo_stop(&app->demo);
        menu_show_scenery(app);
    }
    if (!app->demo.playing) {
        demo_wait(&app->demo, &app->game, idle);
    }
    if (app->screen == SCREEN_TITLE) {
        app->phase_shown = app->game.phase;
    }
}

void app_step(App *app, const Pad pads[MAX_PLAYERS], uint32_t noise) {
    if (app_shows_hashes(app) && app->tick % TICKS_PER_SECOND == 0) {
        note_hash(app);
    }
    app->tick++;
    app->reports = app->tick % SYNC_REPORT_TICKS == 0 ? REPORT_SYNC : 0;
    app->game.events.count = 0;
    app->options_changed = false;
    count_up(&app->screen_ticks);

    unsigned pressed[MAX_PLAYERS] = {0};
    Input inputs[MAX_PLAYERS] = {0};
    pads_read(app, pads, pressed, inputs);
    stir_entropy(app, noise, pressed);
    run_demo(app, inputs);
    work_menus(app, pressed);
    if (app->screen != SCREEN_PAUSE) {
        if (app->stress.running) {
            stress_step(&app->stress, &app->game, inputs);
        }
        game_step(&app->game, inputs);
        app->reports |= versus_round_has_just_ended(&app->game) ? REPORT_ROUND : 0;
    }
    if (app->screen == SCREEN_PLAY && !app->stress.running && !game_is_versus(&app->game)) {
        chronicle_step(&app->chronicle, &app->game);
    }
    follow_game(app);
    save_queue_step(app);

    // The sync test runs this tick again later, and must then read the same save.
    app->continue_due = app->continue_asked && save_queue_is_idle(&app->saves);
    app->continue_asked &= !app->continue_due;
}

void app_continue(App *app, const SavedRun *run) {
    if (run->progress.run.player_count == app->player_count) {
        menu_show(app, SCREEN_PLAY);
        progress_resume(&app->game, &run->progress);
        save_queue_begin_run(app, run);
        app->chosen_seed = run->progress.run.seed;
        app->phase_shown = app->game.phase;
        events_add(&app->game.events, EVENT_MENU_CONFIRM, 0, 0, 0);
    }
}

uint32_t app_hash(const App *app) {
    return hash_words(app, offsetof(App, game.events));
}
