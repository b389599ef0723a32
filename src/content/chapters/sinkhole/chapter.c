// One long fall, where the danger is speed. It may be taken in place of the Glacier.
#include "content/chapters/define.h"

// clang-format off
DEFINE_CHAPTER(SINKHOLE) = {
    .name = {"THE SINKHOLE"},
    .rule = {""},
    .depth = 30,
    .is_side = true,
    .floors = {
        {.builder = BUILDER_SHAFT, .columns = 5, .rows = 16, .curve = CURVE_LINEAR, .peak = 7, .crowd = 62, .secrets = 1},
        {.builder = BUILDER_SHAFT, .columns = 5, .rows = 16, .curve = CURVE_LINEAR, .peak = 8, .crowd = 72, .secrets = 1},
        {.builder = BUILDER_SHAFT, .columns = 5, .rows = 16, .curve = CURVE_LINEAR, .peak = 9, .crowd = 80, .secrets = 1},
    },
    .spawns = {
        .idol_room_percent = 60,
    },
    .art = {
        TERRAIN_SHEETS(GLACIER), BACKGROUND_SHEETS(CAVE, 3),
        .mote_dx = -5, .mote_dy = 8,
        .wall_dark = TINT(0x647490), .wall_lit = TINT(0x90ACBC), .rock_dark = TINT(0xF0F4F8),
        .haze = TINT(0x243C60), .landmark_haze = TINT(0x306088),
        .rubble = TINT(0xB0C0E8), .mote = TINT(0xD8E8FF),
    },
    .music = PIECE_GLACIER,
};
