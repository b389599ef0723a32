#include "content/define.h"

DEFINE_KIND(PLUMB_BOB) = {
    .text = {.name = "PLUMB BOB",
             .entry = "IN MID-AIR, {DOWN} AND {JUMP}: DIVE, AND LAND LIKE A HAMMER."},
    .rules = {.size_px = {10, 10}, .worth = 5000, .traits = TRAIT_COLLECTED | TRAIT_FIREPROOF},
    .spawns = {.where = SPAWN_IN_SHOP | SPAWN_IN_CRATE, .weight = 7},
    .look = {.sprite = SPRITE_WORN, .frame = 6},
};
