#include "content/define.h"

DEFINE_KIND(FLIPPERS) = {
    .text = {.name = "FLIPPERS", .entry = "SWIM FASTER, AND LEAP FROM THE WATER LIKE A SALMON."},
    .rules = {.size_px = {10, 10}, .worth = 2500, .traits = TRAIT_COLLECTED | TRAIT_FIREPROOF},
    .spawns = {.where = SPAWN_IN_SHOP | SPAWN_IN_CRATE, .weight = 6},
    .look = {.sprite = SPRITE_WORN, .frame = 9},
};
