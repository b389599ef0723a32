// The flywheel spins up and comes off its bearing on a diagonal, glancing off
// whatever it meets until it runs down.
#include "content/define.h"
#include "game/sim/things/ai.h"

#define SPEED FIXED(2)

typedef struct {
    bool rising; // each flight starts downward
} Flywheel;
KIND_STATE(Flywheel, flywheel_of);

static const AiCycle cycle = {
    .warn_ticks = 24,
    .strike_ticks = 140,
    .rest_ticks = 90,
    .warn_event = EVENT_CHARGE_UP,
};

static void ricochet(Game *game, Thing *wheel) {
    if (wheel->hits & BODY_HIT_WALL) {
        wheel->facing = (int8_t)-wheel->facing;
    }
    if (wheel->hits & (BODY_HIT_GROUND | BODY_HIT_CEILING)) {
        flywheel_of(wheel)->rising = (wheel->hits & BODY_HIT_GROUND) != 0;
    }
    if (wheel->hits) {
        ai_event(game, wheel, EVENT_CLANK);
    }
    thing_launch(wheel, wheel->facing * SPEED, flywheel_of(wheel)->rising ? -SPEED : SPEED);
    ai_trample(game, wheel);
}

static void think(Game *game, Thing *wheel) {
    ai_run(game, wheel, &cycle);
    const Player *target =
        ai_just_began(wheel, AI_STRIKE) ? ai_see(game, wheel, AI_FULL_SIGHT, 5) : NULL;
    if (target) {
        const int ticks = int_abs(ai_dy(wheel, target)) / SPEED;
        wheel->facing = ai_dx_ahead(wheel, target, ticks) < 0 ? -1 : 1;
    }
    if (wheel->phase == AI_STRIKE) {
        ricochet(game, wheel);
        return;
    }
    flywheel_of(wheel)->rising = false;
    if (wheel->phase == AI_REST) {
        ai_steer(wheel, 0, 0, 0);
        return;
    }
    const Player *player = ai_roost(game, wheel) ? ai_spot(game, wheel, AI_FULL_SIGHT, 5) : NULL;
    if (player) {
        ai_warn(game, wheel, &cycle, player);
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
              .think = think,
              .on_blow = ai_whip_proof_in_strike},
    .spawns = {.where = SPAWN_UNDER_ROOF, .weight = 20, .chapters = IN(FOUNDRY)},
    .look = {.sprite = SPRITE_FLYWHEEL, CREATURE_POSES, .frame_ticks = 3, .hangs = true},
};
