// Ice, where each floor is built round one huge room.
#include "content/chapters/define.h"

// clang-format off
DEFINE_CHAPTER(GLACIER) = {
    .name = {"THE GLACIER"},
    .depth = 30,
    .floors = {
        {.builder = BUILDER_LANDMARK, .columns = 10, .rows = 8, .curve = CURVE_INVERSE,
         .peak = 7, .crowd = 62, .secrets = 1},
        {.builder = BUILDER_LANDMARK, .columns = 10, .rows = 8, .curve = CURVE_INVERSE,
         .peak = 8, .crowd = 74, .secrets = 1},
        {.builder = BUILDER_LANDMARK, .columns = 10, .rows = 8, .curve = CURVE_INVERSE,
         .peak = 9, .crowd = 82, .secrets = 2},
    },
    .spawns = {
        .shrine = THING_OWL_OF_ICE,
        .pairs = {
            {THING_RIMEHORN, THING_TOBOGGAN},
            {THING_DRIFT_SHREW, THING_BELLOWS_BAT},
            {THING_RIMEHORN, THING_BELLOWS_BAT},
        },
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
