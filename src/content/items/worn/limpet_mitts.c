#include "content/define.h"

DEFINE_KIND(LIMPET_MITTS) = {
    .text = {.name = "LIMPET MITTS", .entry = "LEAN ON A WALL TO SLIDE DOWN IT. JUMP TO KICK OFF."},
    .rules = {.size_px = {10, 10}, .worth = 8000, .traits = TRAIT_COLLECTED | TRAIT_FIREPROOF},
    .spawns = {.where = SPAWN_IN_SHOP | SPAWN_IN_CRATE, .weight = 5},
    .look = {.sprite = SPRITE_WORN, .frame = 1},
};
