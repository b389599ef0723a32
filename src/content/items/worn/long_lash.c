#include "content/define.h"

DEFINE_KIND(LONG_LASH) = {
    .text = {.name = "DROVER'S LASH", .entry = "YOUR WHIP REACHES A TILE FARTHER."},
    .rules = {.size_px = {10, 10}, .worth = 4500, .traits = WORN},
    .spawns = {.where = GEAR, .weight = 8, .trades = TRADE_ARMS},
    .look = {.sprite = SPRITE_WORN, .frame = 10},
};

DEFINE_WORN(LONG_LASH) = {.kind = THING_LONG_LASH, .perks = PERK(LONG_WHIP)};
