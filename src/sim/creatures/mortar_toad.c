// The mortar toad swells up and lobs a ball of mud to land where its target
// stands. The arc goes over anyone who is running in.
#include "sim/creatures/routine.h"
#include "sim/kinds/upper.h"

#define WARN_TICKS 40
#define SPIT_TICKS 14
#define REST_TICKS 90
#define FLIGHT_TICKS 34

enum { AIM_DX_PX, AIM_DY_PX }; // in `memo`

void mortar_toad_think(Game *game, Thing *toad) {
    if (routine_run(toad, SPIT_TICKS, REST_TICKS) == STAGE_STRIKE) {
        shot_lob(game, toad, THING_MUD, FIXED(toad->memo[AIM_DX_PX]), FIXED(toad->memo[AIM_DY_PX]),
                 FLIGHT_TICKS);
        senses_event(game, toad, EVENT_SPIT);
    }
    routine_stand(game, toad);
    const Player *player = routine_spot(game, toad, 6, 3);
    if (player) {
        toad->memo[AIM_DX_PX] = (int16_t)fixed_floor(routine_dx(toad, player));
        toad->memo[AIM_DY_PX] = (int16_t)fixed_floor(routine_dy(toad, player));
        routine_warn(game, toad, player, EVENT_GROWL, WARN_TICKS);
    }
}
