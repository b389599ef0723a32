#include "content/define.h"

DEFINE_KIND(FELT_SOLES) = {
    .text = {.name = "FELT SOLES",
             .entry = "NO FALL HURTS, AND CRUMBLING FLOORS DO NOT NOTICE YOU."},
    .rules = {.size_px = {10, 10}, .worth = 4000, .traits = TRAIT_COLLECTED | TRAIT_FIREPROOF},
    .spawns = {.where = SPAWN_IN_SHOP | SPAWN_IN_CRATE, .weight = 7},
    .look = {.sprite = SPRITE_WORN, .frame = 7},
};
