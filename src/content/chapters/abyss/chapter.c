// The endless mode: huge caves, whose regions are drawn from one more chapter on each floor.
#include "content/chapters/define.h"

// clang-format off
DEFINE_CHAPTER(ABYSS) = {
    .name = {"THE ABYSS"},
    .depth = 70,
    .floors = {
        {.mode = RUN_ABYSS, .builder = BUILDER_CAVES, .peak = 7, .crowd = 56},
    },
    .spawns = {
        .from_campaign = {.first = 3, .more = 1},
        .healing = THING_TEA_URN,
        .supplies = THING_GEAR_PRESS,
    },
    .art = {
        TERRAIN_SHEETS(ABYSS), BACKGROUND_SHEETS(CAVE, 4),
        .mote_dx = 0, .mote_dy = -3,
        .wall_dark = TINT(0x787898), .wall_lit = TINT(0xC8E0F0), .rock_dark = TINT(0xF0F0F8),
        .haze = TINT(0x302050), .landmark_haze = TINT(0x4C2868),
        .rubble = TINT(0x9470B8), .mote = TINT(0x70D0D8),
    },
    .music = PIECE_ABYSS,
};
