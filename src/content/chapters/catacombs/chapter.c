// A maze of tombs, with more secret rooms than any other chapter.
#include "content/chapters/define.h"

// clang-format off
DEFINE_CHAPTER(CATACOMBS) = {
    .name = {"THE CATACOMBS"},
    .depth = 40,
    .floors = {
        {.builder = BUILDER_GROWTH, .columns = 7, .rows = 12, .curve = CURVE_SAWTOOTH,
         .peak = 8, .crowd = 76, .secrets = 3},
        {.builder = BUILDER_HALLS, .columns = 7, .rows = 12, .curve = CURVE_SAWTOOTH,
         .peak = 9, .crowd = 82, .secrets = 4},
        {.builder = BUILDER_GROWTH, .columns = 7, .rows = 12, .curve = CURVE_SAWTOOTH,
         .peak = 10, .crowd = 88, .secrets = 4},
        {.builder = BUILDER_ARENA},
    },
    .spawns = {
        .boss = THING_DOWAGER,
        .healing = THING_TEA_URN,
        .idol_curse = THING_GRAVE_HAND,
        .shrine = THING_OWL_OF_BONE,
        .pairs = {
            {THING_MOURNER, THING_SEXTON},
            {THING_PALLBEARER, THING_KNELL},
            {THING_PALLBEARER, THING_KNUCKLEJACK},
        },
        .idol_room_percent = 60,
    },
    .art = {
        TERRAIN_SHEETS(CATACOMBS), BACKGROUND_SHEETS(HALLS, 1),
        .built = true, .mote_dx = 1, .mote_dy = 2,
        .wall_dark = TINT(0x787890), .wall_lit = TINT(0xE8C8A0), .rock_dark = TINT(0xECECF0),
        .haze = TINT(0x28383C), .landmark_haze = TINT(0x2C4C44),
        .rubble = TINT(0xA89C90), .mote = TINT(0x989890),
    },
    .music = PIECE_CATACOMBS,
};
