// The flywheel spins up and comes off its bearing on a diagonal, glancing off
// whatever it meets until it runs down.
#include "sim/creatures/routine.h"
#include "sim/kinds/lower.h"

#define WARN_TICKS 45
#define FLIGHT_TICKS 200
#define REST_TICKS 90
#define SPEED FIXED_RATIO(5, 4)

enum { RISING }; // in `memo`

static void ricochet(Game *game, Thing *wheel) {
    if (wheel->hits & BODY_HIT_WALL) {
        wheel->facing = (int8_t)-wheel->facing;
    }
    if (wheel->hits & (BODY_HIT_GROUND | BODY_HIT_CEILING)) {
        wheel->memo[RISING] = (wheel->hits & BODY_HIT_GROUND) != 0;
    }
    if (wheel->hits) {
        senses_event(game, wheel, EVENT_CLANK);
    }
    thing_launch(wheel, wheel->facing * SPEED, wheel->memo[RISING] ? -SPEED : SPEED);
    routine_trample(game, wheel);
}

void flywheel_think(Game *game, Thing *wheel) {
    routine_run(wheel, FLIGHT_TICKS, REST_TICKS);
    if (wheel->phase == STAGE_STRIKE) {
        ricochet(game, wheel);
        return;
    }
    wheel->memo[RISING] = 0;
    wheel->pose = wheel->phase == STAGE_REST ? STAGE_IDLE : wheel->phase;
    if (wheel->phase == STAGE_REST) {
        routine_steer(wheel, 0, 0, 0);
        return;
    }
    const Player *player = routine_roost(game, wheel) ? routine_spot(game, wheel, 5, 5) : NULL;
    if (player) {
        routine_warn(game, wheel, player, EVENT_CHARGE_UP, WARN_TICKS);
    }
}
