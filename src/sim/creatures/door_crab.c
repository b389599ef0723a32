// The door crab hides behind one great claw, which stops whips and stones, and
// shoves with it. It is slow to turn round.
#include "sim/creatures/routine.h"
#include "sim/kinds/upper.h"

#define WARN_TICKS 28
#define SHOVE_TICKS 16
#define TURN_TICKS 50
#define WALK_SPEED FIXED_RATIO(3, 8)
#define SHOVE_SPEED FIXED_RATIO(5, 2)

void door_crab_think(Game *game, Thing *crab) {
    const Stage begun = routine_run(crab, SHOVE_TICKS, TURN_TICKS);
    const Player *near = begun == STAGE_IDLE ? routine_see(game, crab, 4, 2) : NULL;
    if (near) {
        senses_face(crab, &near->mover.body);
    } else if (begun == STAGE_STRIKE) {
        senses_event(game, crab, EVENT_SNAP);
    }
    if (crab->phase == STAGE_STRIKE) {
        routine_advance(game, crab, SHOVE_SPEED);
        return;
    }
    routine_pace(game, crab, WALK_SPEED);
    const Player *player = routine_spot(game, crab, 3, 1);
    if (player && int_sign(routine_dx(crab, player)) == crab->facing) {
        routine_warn(game, crab, player, EVENT_RATTLE, WARN_TICKS);
    } else if (player) {
        routine_enter(crab, STAGE_REST, TURN_TICKS);
    }
}

static bool gets_past_claw(Game *game, Thing *crab, Blow *blow) {
    (void)game;
    return blow->pierces || blow->damage == 0 || crab->stun_ticks > 0 ||
           int_sign(blow->from_x - crab->body.x) != crab->facing;
}

const Reactions door_crab_reactions = {.on_blow = gets_past_claw};
