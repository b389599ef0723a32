#include "content/define.h"

DEFINE_KIND(CLOUD_FLASK) = {
    .text = {.name = "BOTTLED CLOUD", .entry = "JUMP ONCE MORE IN MID-AIR."},
    .rules = {.size_px = {10, 10}, .worth = 9000, .traits = TRAIT_COLLECTED | TRAIT_FIREPROOF},
    .spawns = {.where = SPAWN_IN_SHOP | SPAWN_IN_CRATE, .weight = 4},
    .look = {.sprite = SPRITE_WORN, .frame = 2},
};
