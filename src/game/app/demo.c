#include "game/app/demo.h"

static const ContentRow *row_of(const Demo *demo) {
    return &demo_rows[content_at(demo_order, demo->place)];
}

void demo_wait(Demo *demo, Game *game, bool idle) {
    demo->idle_ticks = idle ? demo->idle_ticks + 1 : 0;
    if (demo->idle_ticks == DEMO_FIRST_WAIT_TICKS) {
        RunSetup run;
        content_fetch(row_of(demo), offsetof(DemoDef, run), &run, sizeof run);
        game_start(game, run);
        *demo = (Demo){.place = demo->place, .playing = true};
    }
}

bool demo_play(Demo *demo, const Game *game, Input inputs[MAX_PLAYERS]) {
    if (game->phase != PHASE_PLAYING) {
        return game->phase == PHASE_ARRIVING;
    }
    if (demo->press.ticks == 0) {
        const size_t at = offsetof(DemoDef, presses) + demo->next_press++ * sizeof(DemoPress);
        content_fetch(row_of(demo), at, &demo->press, sizeof demo->press);
    }
    if (demo->press.ticks == 0) {
        return false;
    }
    demo->press.ticks--;
    inputs[0] = demo->press.input;
    return true;
}

void demo_stop(Demo *demo) {
    *demo = (Demo){.idle_ticks = DEMO_FIRST_WAIT_TICKS - DEMO_NEXT_WAIT_TICKS,
                   .place = (uint8_t)((demo->place + 1) % demo_count)};
}
