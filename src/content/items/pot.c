#include "content/define.h"

DEFINE_KIND(POT) = {
    .text = {.name = "POT",
             .epitaph = "CROWNED WITH A POT",
             .entry = "BREAKS ON ANYTHING. THERE IS OFTEN SOMETHING INSIDE."},
    .rules = {.size_px = {10, 12},
              .health = 1,
              .damage = 1,
              .worth = 100,
              .traits = LOOSE | TRAIT_FRAGILE | TRAIT_CONTAINER},
    .spawns = {.where = SPAWN_AS_LOOSE | SPAWN_IN_STRESS, .weight = 70},
    .look = {.sprite = SPRITE_POT},
};
