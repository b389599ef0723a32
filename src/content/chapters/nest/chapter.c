// The owls' nest, at the end of the secret chain. The true last boss is here.
#include "content/chapters/define.h"

// clang-format off
DEFINE_CHAPTER(NEST) = {
    .name = {"THE NEST"},
    .rule = {""},
    .depth = 65,
    .is_side = true,
    .floors = {
        {.builder = BUILDER_LOOP, .columns = 7, .rows = 11, .curve = CURVE_LINEAR, .peak = 9, .crowd = 90, .secrets = 1},
        {.builder = BUILDER_LOOP, .columns = 7, .rows = 11, .curve = CURVE_LINEAR, .peak = 10, .crowd = 98, .secrets = 1},
        {.builder = BUILDER_ARENA},
    },
    .spawns = {
        .boss = THING_DOWAGER,
        .healing = THING_TEA_URN,
        .idol_room_percent = 60,
    },
    .art = {
        TERRAIN_SHEETS(GROTTOS), BACKGROUND_SHEETS(CAVE, 2),
        .mote_dx = -2, .mote_dy = -2,
        .wall_dark = TINT(0x586890), .wall_lit = TINT(0x80A8A8), .rock_dark = TINT(0xF4F8F8),
        .haze = TINT(0x142C44), .landmark_haze = TINT(0x184858),
        .rubble = TINT(0x78B0A0), .mote = TINT(0x88D8A0),
    },
    .music = PIECE_GROTTOS,
};
