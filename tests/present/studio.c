#include "tests/present/studio.h"

Studio studio;

void studio_start(RunMode mode, int floor, int players) {
    studio_start_on(floor_id(mode, floor), players);
}

void studio_start_on(FloorId floor, int players) {
    RunSetup run = run_from((uint32_t)floor.number, floor);
    run.player_count = (uint8_t)players;
    for (uint8_t i = 0; i < MAX_PLAYERS; i++) {
        run.characters[i] = i;
    }
    scene_generate(run);
    scene.floor_event = (FloorEvent){0};
    scene.phase_ticks = UINT16_MAX;
    studio.app = (App){.screen = SCREEN_PLAY, .player_count = (uint8_t)players};
    screen_local_players = (1U << MAX_PLAYERS) - 1;
    screen_save_size = 0;
    ZERO(screen_keys);
    ZERO(studio.fx);
}

void studio_show(int ticks) {
    studio.app.game = scene;
    for (int i = 0; i < ticks; i++) {
        fx_step(&studio.fx, &studio.app);
        studio.app.game.events.count = 0;
    }
    scene.events.count = 0;
    screen_draw(&studio.app, &studio.fx);
}

void studio_happen_to(int player, EventKind kind) {
    const Body *body = &scene.players[player].mover.body;
    events_add(&scene.events, kind, player, body->x, body->y);
}

void studio_scatter_players(Rng *rng) {
    for (int i = 0; i < scene.run.player_count; i++) {
        const int x = rng_range(rng, 1, scene.plan.width - 1);
        scene_warp(i, x, rng_range(rng, 1, scene.plan.height - 1));
    }
    scene_hold(0, 1);
    ZERO(studio.fx);
}
