// The drift shrew travels as a bump in the snow, where it can neither hurt nor
// be hurt. Underfoot it stops, bursts out, and then lies in the open for a moment.
#include "sim/creatures/routine.h"
#include "sim/kinds/upper.h"

#define WARN_TICKS 28
#define LEAP_TICKS 28
#define REST_TICKS 90
#define WANDER_SPEED FIXED_RATIO(3, 8)
#define HUNT_SPEED FIXED_RATIO(5, 4)
#define LEAP_SPEED FIXED(5)
#define AIM FIXED(5)

void drift_shrew_think(Game *game, Thing *shrew) {
    if (routine_run(shrew, LEAP_TICKS, REST_TICKS) == STAGE_STRIKE) {
        thing_launch(shrew, 0, -LEAP_SPEED);
        senses_event(game, shrew, EVENT_LEAP);
    }
    const Player *player = shrew->phase == STAGE_IDLE ? routine_see(game, shrew, 5, 1) : NULL;
    if (!player) {
        routine_pace(game, shrew, WANDER_SPEED);
    } else if (int_abs(routine_dx(shrew, player)) > AIM) {
        senses_face(shrew, &player->mover.body);
        routine_advance(game, shrew, HUNT_SPEED);
    } else {
        routine_warn(game, shrew, player, EVENT_RATTLE, WARN_TICKS);
    }
}

static bool reaches(Game *game, Thing *shrew, Blow *blow) {
    (void)game;
    return shrew->phase > STAGE_WARN || blow->pierces;
}

const Reactions drift_shrew_reactions = {.on_blow = reaches,
                                         .on_touch = routine_harmless_until_strike};
