#include "content/define.h"

DEFINE_KIND(HARE_FOOT) = {
    .text = {.name = "HARE'S FOOT", .entry = "IN MID-AIR, JUMP WITH LEFT OR RIGHT TO DASH."},
    .rules = {.size_px = {10, 10}, .worth = 6000, .traits = TRAIT_COLLECTED | TRAIT_FIREPROOF},
    .spawns = {.where = SPAWN_IN_SHOP | SPAWN_IN_CRATE, .weight = 6},
    .look = {.sprite = SPRITE_WORN, .frame = 3},
};
