// The lockjaw catches a whip in its jaws, and hauls in whoever is on the other end.
#include "content/creatures/guard.h"

#define WALK_SPEED FIXED_RATIO(1, 4)
#define HAUL_SPEED FIXED(4)
#define HAUL_STUN_TICKS 14

static const AiCycle cycle = {
    .strike_ticks = 24,
    .rest_ticks = 80,
    .warn_event = EVENT_GROWL,
    .strike_event = EVENT_SNAP,
};

static void think(Game *game, Thing *lockjaw) {
    Player *whipper = guard_run(game, lockjaw, &cycle, WALK_SPEED);
    if (whipper) {
        mover_knock(&whipper->mover, -lockjaw->facing * HAUL_SPEED, -FIXED(1));
        whipper->stun_ticks = HAUL_STUN_TICKS;
        whipper->whip_ticks = 0;
    }
}

DEFINE_KIND(LOCKJAW) = {
    .text = {.name = "LOCKJAW",
             .epitaph = "REELED IN BY A LOCKJAW",
             .entry = "CATCHES A WHIP, AND PULLS. STOMP IT, STONE IT, OR GET BEHIND IT."},
    .rules = {.size_px = {12, 12},
              .health = 1,
              .damage = 1,
              .traits = CREATURE,
              .think = think,
              .on_blow = guard_on_blow},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 8, .chapters = IN(MINES), .first_floor = 2},
    .look = {.sprite = SPRITE_LOCKJAW, CREATURE_POSES, .frame_ticks = 6},
};
