// A buried library, where the danger is noise. It may be taken in place of the Temple.
#include "content/chapters/define.h"

// clang-format off
DEFINE_CHAPTER(ARCHIVE) = {
    .name = {"THE ARCHIVE"},
    .rule = {"NOISE WAKES THINGS. HOLD {WALK} TO CREEP BY, AND TO PICK A SLEEPER'S POCKET."},
    .depth = 50,
    .is_side = true,
    .floors = {
        {.builder = BUILDER_AISLES, .columns = 10, .rows = 9, .curve = CURVE_PLATEAU,
         .peak = 8, .crowd = 42, .secrets = 2},
        {.builder = BUILDER_AISLES, .columns = 10, .rows = 9, .curve = CURVE_PLATEAU,
         .peak = 9, .crowd = 43, .secrets = 2},
        {.builder = BUILDER_AISLES, .columns = 10, .rows = 9, .curve = CURVE_PLATEAU,
         .peak = 9, .crowd = 46, .secrets = 2},
    },
    .spawns = {
        .shrine = THING_OWL_OF_INK,
        .healing = THING_TEA_URN,
        .pairs = {
            {THING_EARWIG, THING_TATTLE},
            {THING_FOLIO, THING_NIB},
            {THING_SILVERFISH, THING_BLOTTER},
        },
        .idol_room_percent = 60,
    },
    .art = {
        TERRAIN_SHEETS(ARCHIVE), BACKGROUND_SHEETS(HALLS, 1),
        .built = true, .mote_dx = -2, .mote_dy = 1,
        .wall_dark = TINT(0x8890A0), .wall_lit = TINT(0xE0F0B8), .rock_dark = TINT(0xF0ECEC),
        .haze = TINT(0x202C3C), .landmark_haze = TINT(0x283C50),
        .rubble = TINT(0xC88850), .mote = TINT(0xE0D8B8),
    },
    .music = PIECE_ARCHIVE,
};
