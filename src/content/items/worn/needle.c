#include "content/define.h"

DEFINE_KIND(NEEDLE) = {
    .text = {.name = "DOWSING NEEDLE", .entry = "POINTS TO THE EXIT."},
    .rules = {.size_px = {10, 10}, .worth = 3000, .traits = TRAIT_COLLECTED | TRAIT_FIREPROOF},
    .spawns = {.where = SPAWN_IN_SHOP | SPAWN_IN_CRATE, .weight = 8},
    .look = {.sprite = SPRITE_WORN, .frame = 13},
};
