#include "content/define.h"

DEFINE_KIND(NEWT_SKIN) = {
    .text = {.name = "NEWT SKIN", .entry = "YOU CANNOT CATCH FIRE. LAVA IS STILL LAVA."},
    .rules = {.size_px = {10, 10}, .worth = 4000, .traits = TRAIT_COLLECTED | TRAIT_FIREPROOF},
    .spawns = {.where = SPAWN_IN_SHOP | SPAWN_IN_CRATE, .weight = 5},
    .look = {.sprite = SPRITE_WORN, .frame = 16},
};
