#include "content/define.h"
#include "content/items/worn/moves.h"

DEFINE_KIND(FELT_SOLES) = {
    .text = {.name = "FELT SOLES",
             .entry = "NO FALL HURTS, AND CRUMBLING FLOORS DO NOT NOTICE YOU."},
    .rules = {.size_px = {10, 10}, .worth = 4000, .traits = WORN},
    .spawns = {.where = GEAR, .weight = 7, .trades = TRADE_OUTFITS},
    .look = {.sprite = SPRITE_WORN, .frame = 7},
};

DEFINE_WORN(FELT_SOLES) = {
    .kind = THING_FELT_SOLES, .after_move = move_cushion, .perks = PERK(LIGHT_FOOTED)};
