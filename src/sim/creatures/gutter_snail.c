// The gutter snail creeps along the roof until it is over someone, and lets
// fall a drop of something sour.
#include "sim/creatures/routine.h"
#include "sim/kinds/upper.h"

#define WARN_TICKS 30
#define DRIP_TICKS 10
#define REST_TICKS 60
#define CREEP_SPEED FIXED_RATIO(5, 8)
#define AIM FIXED(4)

void gutter_snail_think(Game *game, Thing *snail) {
    if (routine_run(snail, DRIP_TICKS, REST_TICKS) == STAGE_STRIKE) {
        shot_fire(game, snail, THING_SOUR_DROP, 0, 0, SHOT_TICKS);
        senses_event(game, snail, EVENT_SPIT);
    }
    const bool hunts = routine_roost(game, snail) && snail->phase == STAGE_IDLE;
    const Player *player = hunts ? routine_see(game, snail, 5, 5) : NULL;
    if (!player || routine_dy(snail, player) < 0) {
        return;
    }
    senses_face(snail, &player->mover.body);
    if (int_abs(routine_dx(snail, player)) <= AIM) {
        routine_warn(game, snail, player, EVENT_HISS, WARN_TICKS);
    } else if (routine_layers(game, snail, snail->facing * FIXED(6), -TILE_SIZE / 2) & TILE_SOLID) {
        thing_launch(snail, snail->facing * CREEP_SPEED, 0);
    }
}
