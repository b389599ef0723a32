// The ram beetle charges at whoever it sees ahead, through pots and creatures
// and over edges. A wall knocks it senseless.
#include "sim/creatures/routine.h"
#include "sim/kinds/upper.h"

#define WARN_TICKS 36
#define CHARGE_TICKS 60
#define REST_TICKS 45
#define DAZE_TICKS 180
#define WALK_SPEED FIXED_RATIO(1, 4)
#define CHARGE_SPEED FIXED_RATIO(9, 4)

void ram_beetle_think(Game *game, Thing *beetle) {
    const bool was_charging = beetle->phase == STAGE_STRIKE;
    routine_run(beetle, CHARGE_TICKS, REST_TICKS);
    if (was_charging && (beetle->hits & BODY_HIT_WALL)) {
        routine_enter(beetle, STAGE_REST, REST_TICKS);
        thing_launch(beetle, -beetle->facing * FIXED(1), -FIXED(2));
        beetle->stun_ticks = DAZE_TICKS;
        senses_event(game, beetle, EVENT_THUD);
    } else if (beetle->phase == STAGE_STRIKE) {
        beetle->body.vx = (int16_t)(beetle->facing * CHARGE_SPEED);
        routine_trample(game, beetle);
    } else {
        routine_pace(game, beetle, WALK_SPEED);
        const Player *player = routine_spot(game, beetle, 5, 1);
        if (player && int_sign(routine_dx(beetle, player)) == beetle->facing) {
            routine_warn(game, beetle, player, EVENT_GROWL, WARN_TICKS);
        }
    }
}
