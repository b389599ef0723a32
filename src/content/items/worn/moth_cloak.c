#include "content/define.h"

DEFINE_KIND(MOTH_CLOAK) = {
    .text = {.name = "MOTH CLOAK", .entry = "IN MID-AIR, PRESS AND HOLD {JUMP} TO GLIDE."},
    .rules = {.size_px = {10, 10}, .worth = 7000, .traits = TRAIT_COLLECTED | TRAIT_FIREPROOF},
    .spawns = {.where = SPAWN_IN_SHOP | SPAWN_IN_CRATE, .weight = 6},
    .look = {.sprite = SPRITE_WORN, .frame = 5},
};
