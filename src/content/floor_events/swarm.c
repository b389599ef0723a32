#include "content/define.h"
#include "content/floor_events/cycle.h"
#include "game/sim/things/ai_senses.h"

#define SWARM_PERIOD_TICKS (6 * TICKS_PER_SECOND)
#define SWARM_DISTANCE (5 * TILE_SIZE) // behind its player

// A cloud comes for each player who has none near.
static void send_midges(Game *game) {
    const int turn = cycle_ticks_left(game, SWARM_PERIOD_TICKS) - 1;
    if (turn >= game->run.player_count || game->players[turn].status != PLAYER_ALIVE) {
        return;
    }
    const Mover *mover = &game->players[turn].mover;
    const Box near = box_grown(body_box(&mover->body), SIGHT_X, SIGHT_Y);
    EACH_THING_IN (thing, &game->things, near) {
        if (thing->kind == THING_MIDGES) {
            return;
        }
    }
    const Fixed x = int_clamp(mover->body.x - mover->facing * SWARM_DISTANCE, TILE_SIZE,
                              tile_start(game->plan.width - 1));
    const Thing *midges = things_add(&game->things, THING_MIDGES, x, mover->body.y);
    if (midges) {
        ai_event(game, midges, EVENT_FLUTTER);
    }
}

DEFINE_FLOOR_EVENT(SWARM) = {
    .text = {.name = "SWARM", .entry = "THE MIDGES BITE THOSE WHO STAND STILL."},
    .rules = {.on_tick = send_midges},
};
