// A whip freezes to the rimehorn's plate, and holds its owner fast while the rimehorn butts them.
#include "content/creatures/guard.h"

#define WALK_SPEED FIXED_RATIO(3, 8)
#define BUTT_SPEED FIXED(3)
#define FROZEN_TICKS 30

static const AiCycle cycle = {
    .strike_ticks = 20,
    .rest_ticks = 80,
    .warn_event = EVENT_GROWL,
    .strike_event = EVENT_SHATTER,
};

static void think(Game *game, Thing *rimehorn) {
    Player *whipper = guard_run(game, rimehorn, &cycle, WALK_SPEED);
    if (whipper) {
        whipper->mover.body.vx = 0;
        whipper->stun_ticks = FROZEN_TICKS;
        whipper->whip_ticks = 0;
    }
    if (rimehorn->phase == AI_STRIKE) {
        rimehorn->resting = false;
        ai_advance(game, rimehorn, BUTT_SPEED);
        ai_trample(game, rimehorn);
    }
}

DEFINE_KIND(RIMEHORN) = {
    .text = {.name = "RIMEHORN",
             .epitaph = "BUTTED BY A RIMEHORN",
             .entry = "A WHIP FREEZES TO ITS HORNS, AND SO DO YOU. ITS BACK IS SOFT."},
    .rules = {.size_px = {14, 14},
              .health = 2,
              .damage = 1,
              .traits = CREATURE,
              .think = think,
              .on_blow = guard_on_blow},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 14, .chapters = IN(GLACIER)},
    .look = {.sprite = SPRITE_RIMEHORN, CREATURE_POSES, .frame_ticks = 5},
};
