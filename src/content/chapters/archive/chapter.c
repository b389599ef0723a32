// A buried library, where the danger is noise. It may be taken in place of the Temple.
#include "content/chapters/define.h"

// clang-format off
DEFINE_CHAPTER(ARCHIVE) = {
    .name = {"THE ARCHIVE"},
    .rule = {""},
    .depth = 50,
    .is_side = true,
    .floors = {
        {.builder = BUILDER_AISLES, .columns = 9, .rows = 9, .curve = CURVE_PLATEAU, .peak = 8, .crowd = 60, .secrets = 2},
        {.builder = BUILDER_AISLES, .columns = 9, .rows = 9, .curve = CURVE_PLATEAU, .peak = 9, .crowd = 66, .secrets = 2},
        {.builder = BUILDER_AISLES, .columns = 9, .rows = 9, .curve = CURVE_PLATEAU, .peak = 9, .crowd = 72, .secrets = 2},
    },
    .spawns = {
        .healing = THING_TEA_URN,
        .idol_room_percent = 60,
    },
    .art = {
        TERRAIN_SHEETS(TEMPLE), BACKGROUND_SHEETS(HALLS, 1),
        .built = true, .mote_dx = 4, .mote_dy = 2,
        .wall_dark = TINT(0x70688C), .wall_lit = TINT(0xC8A498), .rock_dark = TINT(0xF4F0F0),
        .haze = TINT(0x40284C), .landmark_haze = TINT(0x582C4C),
        .rubble = TINT(0xDCB068), .mote = TINT(0xD8B878),
    },
    .music = PIECE_TEMPLE,
};
