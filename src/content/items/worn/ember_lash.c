#include "content/define.h"

DEFINE_KIND(EMBER_LASH) = {
    .text = {.name = "EMBER GRIP", .entry = "YOUR WHIP SETS THINGS ALIGHT. KEEP CLEAR OF THEM."},
    .rules = {.size_px = {10, 10}, .worth = 6000, .traits = WORN},
    .spawns = {.where = GEAR, .weight = 5, .trades = TRADE_POWDER | TRADE_ARMS},
    .look = {.sprite = SPRITE_WORN, .frame = 11},
};

DEFINE_WORN(EMBER_LASH) = {.kind = THING_EMBER_LASH, .perks = PERK(FIERY_WHIP)};
