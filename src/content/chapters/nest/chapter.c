// The owls' nest, at the end of the secret chain. The true last boss is here.
#include "content/chapters/define.h"

// clang-format off
DEFINE_CHAPTER(NEST) = {
    .name = {"THE NEST"},
    .rule = {"LOOSE THINGS DRIFT HERE. LET ONE GO IN MID-AIR, AND {JUMP} TO KICK OFF IT."},
    .depth = 65,
    .is_side = true,
    .floors = {
        {.builder = BUILDER_LOOP, .columns = 8, .rows = 13, .curve = CURVE_PLATEAU,
         .peak = 9, .crowd = 38, .secrets = 1},
        {.builder = BUILDER_BSP, .columns = 10, .rows = 11, .curve = CURVE_PLATEAU,
         .peak = 10, .crowd = 34, .secrets = 2},
        {.builder = BUILDER_ARENA},
    },
    .spawns = {
        .door_key = THING_OWL_EGG,
        .boss = THING_CUCKOO,
        .healing = THING_TEA_URN,
        .pairs = {
            {THING_BOLSTER, THING_SHRIKE},
            {THING_BEGGAR, THING_MAGPIE},
            {THING_EVICTOR, THING_FEATHER_MITE},
        },
        .idol_room_percent = 60,
    },
    .art = {
        TERRAIN_SHEETS(NEST), BACKGROUND_SHEETS(CAVE, 4),
        .built = true, .mote_dx = -4, .mote_dy = 3,
        .wall_dark = TINT(0xB8B8C8), .wall_lit = TINT(0xF8F8E8), .rock_dark = TINT(0xF4F0F4),
        .haze = TINT(0x181840), .landmark_haze = TINT(0x282C68),
        .rubble = TINT(0xB89868), .mote = TINT(0xF8E8D8),
    },
    .music = PIECE_NEST,
};
