#include "content/define.h"

DEFINE_KIND(SPARE_CANDLE) = {
    .text = {.name = "SPARE CANDLE", .entry = "IT GOES OUT INSTEAD OF YOU, ONCE."},
    .rules = {.size_px = {10, 10}, .worth = 16000, .traits = TRAIT_COLLECTED | TRAIT_FIREPROOF},
    .spawns = {.where = SPAWN_IN_SHOP | SPAWN_IN_CRATE, .weight = 2},
    .look = {.sprite = SPRITE_WORN, .frame = 17},
};
