#include "content/define.h"

DEFINE_KIND(CRATE) = {
    .text = {.name = "CRATE",
             .epitaph = "FLATTENED BY A CRATE",
             .entry = "SUPPLIES LEFT BY THOSE WHO CAME BEFORE. WHIP IT OPEN."},
    .rules = {.size_px = {10, 14},
              .health = 1,
              .damage = 1,
              .worth = 3000,
              .traits = LOOSE | TRAIT_CONTAINER},
    .spawns = {.where = SPAWN_AS_CHEST, .weight = 60, .job = JOB_SUPPLIES},
    .look = {.sprite = SPRITE_CRATE},
    .sounds = {.broken = SOUND_CRATE_OPENS},
};
