// The arcfin darts at swimmers and leaps at anyone on the bank, where it may strand itself.
#include "sim/creatures/routine.h"
#include "sim/kinds/upper.h"

#define WARN_TICKS 32
#define DART_TICKS 36
#define REST_TICKS 70
#define CRUISE_SPEED FIXED_RATIO(1, 2)
#define LEAP_SPEED FIXED(5)

static void dart(Game *game, Thing *fish, const Player *player) {
    const bool swimming = player->mover.mode == MOVER_SWIMMING;
    senses_face(fish, &player->mover.body);
    thing_launch(fish, routine_dx(fish, player) / DART_TICKS,
                 swimming ? routine_dy(fish, player) / DART_TICKS : -LEAP_SPEED);
    senses_event(game, fish, EVENT_LEAP);
}

void arcfin_think(Game *game, Thing *fish) {
    const Stage begun = routine_run(fish, DART_TICKS, REST_TICKS);
    if (fish->phase == STAGE_STRIKE) {
        const Player *target = begun == STAGE_STRIKE ? routine_see(game, fish, 5, 5) : NULL;
        if (target) {
            dart(game, fish, target);
        }
        return;
    }
    const bool wet = routine_swim(game, fish, fish->phase == STAGE_WARN ? 0 : CRUISE_SPEED);
    const Player *player = wet ? routine_spot(game, fish, 4, 5) : NULL;
    if (player) {
        routine_warn(game, fish, player, EVENT_CHIRP, WARN_TICKS);
    }
}
