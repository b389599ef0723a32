#include "content/define.h"
#include "content/floor_events/cycle.h"
#include "content/traps/rockfall.h"

#define TREMOR_PERIOD_TICKS (9 * TICKS_PER_SECOND)
#define TREMOR_TICKS 120
#define TREMOR_BEAT_TICKS 20
#define TREMOR_SPREAD_PX 72

static void shake(Game *game) {
    const int left = cycle_ticks_left(game, TREMOR_PERIOD_TICKS);
    for (int i = 0; left <= TREMOR_TICKS && i < game->run.player_count; i++) {
        const Body *body = &game->players[i].mover.body;
        if ((left + i) % TREMOR_BEAT_TICKS == 0 && game->players[i].status == PLAYER_ALIVE) {
            const int offset_px = rng_range(&game->rng, -TREMOR_SPREAD_PX, TREMOR_SPREAD_PX + 1);
            events_add(&game->events, EVENT_RUMBLE, 0, body->x, body->y - 2 * TILE_SIZE);
            rockfall_start(game, body->x + FIXED(offset_px), body->y);
        }
    }
}

DEFINE_FLOOR_EVENT(TREMORS) = {
    .text = {.name = "TREMORS", .entry = "WHEN THE GROUND SHAKES, WATCH THE ROOF."},
    .rules = {.on_tick = shake},
};
