#include "content/define.h"

DEFINE_KIND(NEEDLE) = {
    .text = {.name = "DOWSING NEEDLE", .entry = "POINTS TO THE EXIT."},
    .rules = {.size_px = {10, 10}, .worth = 3000, .traits = WORN},
    .spawns = {.where = GEAR, .weight = 8, .trades = TRADE_OUTFITS},
    .look = {.sprite = SPRITE_WORN, .frame = 13},
};

DEFINE_WORN(NEEDLE) = {.kind = THING_NEEDLE, .perks = PERK(POINTS_TO_EXIT)};
