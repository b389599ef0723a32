// The mortar toad swells up and lobs a ball of mud to land where its target
// stands. The arc goes over anyone who is running in.
#include "sim/creatures/routine.h"
#include "sim/kinds/upper.h"

#define WARN_TICKS 40
#define SPIT_TICKS 14
#define REST_TICKS 90
#define FLIGHT_TICKS 34

void mortar_toad_think(Game *game, Thing *toad) {
    if (routine_run(toad, SPIT_TICKS, REST_TICKS) == STAGE_STRIKE) {
        senses_shoot(game, toad, THING_MUD, toad->memo[0],
                     toad->memo[1] - BODY_GRAVITY * FLIGHT_TICKS / 2);
        senses_event(game, toad, EVENT_SPIT);
    }
    routine_stand(game, toad);
    const Player *player = routine_spot(game, toad, 6, 3);
    if (player) {
        toad->memo[0] = (int16_t)(routine_dx(toad, player) / FLIGHT_TICKS);
        toad->memo[1] = (int16_t)(routine_dy(toad, player) / FLIGHT_TICKS);
        routine_warn(game, toad, player, EVENT_GROWL, WARN_TICKS);
    }
}
