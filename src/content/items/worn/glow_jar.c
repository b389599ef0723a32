#include "content/define.h"

DEFINE_KIND(GLOW_JAR) = {
    .text = {.name = "GLOW JAR", .entry = "LIGHTS MORE, AND SHOWS WHAT IS IN POTS AND CHESTS."},
    .rules = {.size_px = {10, 10}, .worth = 3000, .traits = WORN},
    .spawns = {.where = GEAR, .weight = 7, .trades = TRADE_CURES},
    .look = {.sprite = SPRITE_WORN, .frame = 14},
};

DEFINE_WORN(GLOW_JAR) = {.kind = THING_GLOW_JAR, .perks = PERK(BRIGHT_LAMP) | PERK(SEES_INSIDE)};
