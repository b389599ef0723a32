#include "content/define.h"

DEFINE_KIND(EMBER_LASH) = {
    .text = {.name = "EMBER GRIP", .entry = "YOUR WHIP SETS THINGS ALIGHT. KEEP CLEAR OF THEM."},
    .rules = {.size_px = {10, 10}, .worth = 6000, .traits = TRAIT_COLLECTED | TRAIT_FIREPROOF},
    .spawns = {.where = SPAWN_IN_SHOP | SPAWN_IN_CRATE, .weight = 5},
    .look = {.sprite = SPRITE_WORN, .frame = 11},
};
