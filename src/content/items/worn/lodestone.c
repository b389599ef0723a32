#include "content/define.h"

DEFINE_KIND(LODESTONE) = {
    .text = {.name = "LODESTONE", .entry = "LOOSE TREASURE COMES TO YOU."},
    .rules = {.size_px = {10, 10}, .worth = 3500, .traits = TRAIT_COLLECTED | TRAIT_FIREPROOF},
    .spawns = {.where = SPAWN_IN_SHOP | SPAWN_IN_CRATE, .weight = 7},
    .look = {.sprite = SPRITE_WORN, .frame = 15},
};
