// The hoarback shrugs off everything but a stomp or a blast. It pounds the
// ground, which sends a ridge of ice each way, so the answer to both is to jump.
#include "sim/creatures/routine.h"
#include "sim/kinds/upper.h"

#define WARN_TICKS 40
#define POUND_TICKS 20
#define REST_TICKS 70
#define WALK_SPEED FIXED_RATIO(3, 8)
#define RIDGE_SPEED FIXED(2)
#define RIDGE_TICKS 36
#define SKIM FIXED_EPSILON

static void pound(Game *game, const Thing *brute) {
    for (int way = -1; way <= 1; way += 2) {
        Thing *ridge = shot_fire(game, brute, THING_ICE_RIDGE, way * RIDGE_SPEED, 0, RIDGE_TICKS);
        if (ridge) {
            // It skims, because a shot that touches the ground breaks.
            body_shift_y(&ridge->body, &game->terrain, brute->body.y - SKIM - ridge->body.y);
        }
    }
    senses_event(game, brute, EVENT_CRASH);
}

void hoarback_think(Game *game, Thing *brute) {
    if (routine_run(brute, POUND_TICKS, REST_TICKS) == STAGE_STRIKE) {
        pound(game, brute);
    }
    routine_pace(game, brute, WALK_SPEED);
    const Player *player = routine_spot(game, brute, 4, 1);
    if (player) {
        routine_warn(game, brute, player, EVENT_ROAR, WARN_TICKS);
    }
}

void ice_ridge_think(Game *game, Thing *ridge) {
    if (!(routine_layers(game, ridge, 0, TILE_SIZE / 2) & TILE_SUPPORT)) {
        things_remove(&game->things, ridge);
    }
}

// A stomp cuts short whatever it was doing, which leaves time for the second.
static bool gets_through_fur(Game *game, Thing *brute, Blow *blow) {
    (void)game;
    if (blow->cause == CAUSE_STOMP) {
        routine_enter(brute, STAGE_REST, REST_TICKS);
    }
    return blow->pierces || blow->damage == 0;
}

const Reactions hoarback_reactions = {.on_blow = gets_through_fur};
