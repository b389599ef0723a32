#include "content/define.h"

DEFINE_KIND(TAR_POT) = {
    .text = {.name = "TAR POT", .entry = "YOUR BOMBS STICK TO THE FIRST ROCK THAT THEY TOUCH."},
    .rules = {.size_px = {10, 10}, .worth = 3500, .traits = TRAIT_COLLECTED | TRAIT_FIREPROOF},
    .spawns = {.where = SPAWN_IN_SHOP | SPAWN_IN_CRATE, .weight = 8},
    .look = {.sprite = SPRITE_WORN, .frame = 12},
};
