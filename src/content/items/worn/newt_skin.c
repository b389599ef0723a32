#include "content/define.h"

DEFINE_KIND(NEWT_SKIN) = {
    .text = {.name = "NEWT SKIN", .entry = "YOU CANNOT CATCH FIRE. LAVA IS STILL LAVA."},
    .rules = {.size_px = {10, 10}, .worth = 4000, .traits = WORN},
    .spawns = {.where = GEAR, .weight = 5, .trades = TRADE_CURES},
    .look = {.sprite = SPRITE_WORN, .frame = 16},
};

DEFINE_WORN(NEWT_SKIN) = {.kind = THING_NEWT_SKIN, .perks = PERK(FIREPROOF)};
