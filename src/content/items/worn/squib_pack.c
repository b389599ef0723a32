#include "content/define.h"

DEFINE_KIND(SQUIB_PACK) = {
    .text = {.name = "SQUIB PACK", .entry = "IN MID-AIR, HOLD {JUMP} TO RISE ON A JET OF FIRE."},
    .rules = {.size_px = {10, 10}, .worth = 14000, .traits = TRAIT_COLLECTED | TRAIT_FIREPROOF},
    .spawns = {.where = SPAWN_IN_SHOP | SPAWN_IN_CRATE, .weight = 2},
    .look = {.sprite = SPRITE_WORN, .frame = 4},
};
