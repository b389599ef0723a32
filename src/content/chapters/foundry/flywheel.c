// The flywheel spins up and comes off its bearing on a diagonal, glancing off
// whatever it meets until it runs down.
#include "content/define.h"
#include "game/sim/things/ai.h"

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
        ai_event(game, wheel, EVENT_CLANK);
    }
    thing_launch(wheel, wheel->facing * SPEED, wheel->memo[RISING] ? -SPEED : SPEED);
    ai_trample(game, wheel);
}

static void think(Game *game, Thing *wheel) {
    ai_run(wheel, FLIGHT_TICKS, REST_TICKS);
    if (wheel->phase == STAGE_STRIKE) {
        ricochet(game, wheel);
        return;
    }
    wheel->memo[RISING] = 0;
    wheel->pose = wheel->phase == STAGE_REST ? STAGE_IDLE : wheel->phase;
    if (wheel->phase == STAGE_REST) {
        ai_steer(wheel, 0, 0, 0);
        return;
    }
    const Player *player = ai_roost(game, wheel) ? ai_spot(game, wheel, 5, 5) : NULL;
    if (player) {
        ai_warn(game, wheel, player, EVENT_CHARGE_UP, WARN_TICKS);
    }
}

DEFINE_KIND(FLYWHEEL) = {
    .text = {.name = "FLYWHEEL",
             .epitaph = "CAUGHT IN A FLYWHEEL",
             .entry = "ALWAYS ON THE DIAGONAL, AND NO RESPECTER OF ITS WORKMATES."},
    .rules = {.size_px = {12, 12},
              .health = 2,
              .damage = 1,
              .traits = CREATURE | TRAIT_FLIES | TRAIT_SPIKY,
              .think = think},
    .spawns = {.where = SPAWN_UNDER_ROOF, .weight = 40, .chapters = IN(FOUNDRY)},
    .look = {.sprite = SPRITE_FLYWHEEL, .poses = {1, 2, 2}, .frame_ticks = 3, .hangs = true},
};
