#include "content/define.h"

DEFINE_KIND(CRICKET_BOOTS) = {
    .text = {.name = "CRICKET BOOTS", .entry = "A HELD JUMP GOES A TILE HIGHER."},
    .rules = {.size_px = {10, 10}, .worth = 5000, .traits = TRAIT_COLLECTED | TRAIT_FIREPROOF},
    .spawns = {.where = SPAWN_IN_SHOP | SPAWN_IN_CRATE, .weight = 8},
    .look = {.sprite = SPRITE_WORN, .frame = 0},
};
