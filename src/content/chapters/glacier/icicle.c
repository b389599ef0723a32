// The icicle shivers when something passes below, falls, and grows again.
#include "content/define.h"
#include "game/sim/things/trap.h"

#define TRIGGER_TILES 5

static const AiCycle cycle = {
    .warn_ticks = 24,
    .strike_ticks = 120,
    .rest_ticks = 120,
    .warn_event = EVENT_CRUMBLE,
    .strike_event = EVENT_SNAP,
};

static void think(Game *game, Thing *icicle) {
    Box below = box_grown(body_box(&icicle->body), FIXED(6), 0);
    if (ai_in_sight(game, icicle)) { // otherwise the tiles below may not be loaded
        below.bottom = below.top + tile_start(trap_clearance(game, icicle, 0, 1, TRIGGER_TILES));
    }
    if (trap_run(game, icicle, &cycle, TRAP_ON_ROOF, below) && ai_just_began(icicle, AI_STRIKE)) {
        shot_fire(game, icicle, THING_FALLING_ICE, 0, FIXED(1), SHOT_TICKS);
    }
}

DEFINE_KIND(ICICLE) = {
    .text = {.name = "ICICLE",
             .entry = "SHIVERS, FALLS, AND GROWS AGAIN. LEAD SOMETHING UNDER IT."},
    .rules = {.size_px = {8, 14},
              .health = 1,
              .traits = TRAP_TRAITS,
              .think = think,
              .on_blow = trap_on_blow},
    .spawns = {.where = SPAWN_UNDER_ROOF, .weight = 16, .chapters = IN(GLACIER)},
    .look = {.sprite = SPRITE_ICICLE, .poses = {1, 2, 1, 1}, .frame_ticks = 2, .hangs = true},
};

DEFINE_KIND(FALLING_ICE) = {
    .text = {.name = "ICICLE", .epitaph = "PINNED BY AN ICICLE"},
    .rules = {.size_px = {6, 12}, .damage = 1, .traits = SHOT},
    .look = {.sprite = SPRITE_ICICLE},
};
