#include "content/define.h"

DEFINE_KIND(GLOW_JAR) = {
    .text = {.name = "GLOW JAR", .entry = "LIGHTS MORE, AND SHOWS WHAT IS IN POTS AND CHESTS."},
    .rules = {.size_px = {10, 10}, .worth = 3000, .traits = TRAIT_COLLECTED | TRAIT_FIREPROOF},
    .spawns = {.where = SPAWN_IN_SHOP | SPAWN_IN_CRATE, .weight = 7},
    .look = {.sprite = SPRITE_WORN, .frame = 14},
};
