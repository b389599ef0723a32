// The cinder newt flares up and dashes, leaving a trail of embers. Both set
// light to what they touch, and water is the end of both.
#include "sim/creatures/routine.h"
#include "sim/kinds/lower.h"

#define WARN_TICKS 36
#define DASH_TICKS 48
#define REST_TICKS 110
#define WALK_SPEED FIXED_RATIO(3, 8)
#define DASH_SPEED FIXED_RATIO(7, 4)
#define EMBER_GAP_TICKS 12

void cinder_newt_think(Game *game, Thing *newt) {
    routine_run(newt, DASH_TICKS, REST_TICKS);
    if (newt->phase == STAGE_STRIKE) {
        senses_patrol(game, newt, DASH_SPEED, true);
        if (newt->timer % EMBER_GAP_TICKS == 0) {
            shot_fire(game, newt, THING_NEWT_EMBER, 0, -FIXED(1), SHOT_TICKS);
        }
        return;
    }
    routine_pace(game, newt, WALK_SPEED);
    const Player *player = routine_spot(game, newt, 4, 1);
    if (player) {
        routine_warn(game, newt, player, EVENT_HISS, WARN_TICKS);
    }
}

void newt_ember_think(Game *game, Thing *ember) {
    if (senses_is_due(game, ember, 4)) {
        const Blow flame = {.cause = CAUSE_THING + THING_CINDER_NEWT, .ignites = true};
        harm_area(game, body_box(&ember->body), flame, ember, 0);
    }
}
