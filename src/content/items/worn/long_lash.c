#include "content/define.h"

DEFINE_KIND(LONG_LASH) = {
    .text = {.name = "DROVER'S LASH", .entry = "YOUR WHIP REACHES A TILE FARTHER."},
    .rules = {.size_px = {10, 10}, .worth = 4500, .traits = TRAIT_COLLECTED | TRAIT_FIREPROOF},
    .spawns = {.where = SPAWN_IN_SHOP | SPAWN_IN_CRATE, .weight = 8},
    .look = {.sprite = SPRITE_WORN, .frame = 10},
};
