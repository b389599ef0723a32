#include "content/define.h"

DEFINE_KIND(ROCK) = {
    .text = {.name = "STONE",
             .epitaph = "STRUCK BY A STONE",
             .entry = "SPRINGS TRAPS, FELLS CREATURES, AND NEVER WEARS OUT."},
    .rules = {.size_px = {8, 8}, .damage = 1, .worth = 10, .traits = LOOSE},
    .spawns = {.where = SPAWN_AS_LOOSE | SPAWN_IN_STRESS, .weight = 54},
    .look = {.sprite = SPRITE_ROCK},
};
