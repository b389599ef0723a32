// Flooded caves, whose rooms are laid out in a loop.
#include "content/chapters/define.h"

// clang-format off
DEFINE_CHAPTER(GROTTOS) = {
    .name = {"FLOODED GROTTOS"},
    .depth = 20,
    .floors = {
        {.builder = BUILDER_LOOP, .columns = 6, .rows = 11, .curve = CURVE_PLATEAU,
         .peak = 5, .crowd = 66, .secrets = 1},
        {.builder = BUILDER_LOOP, .columns = 7, .rows = 11, .curve = CURVE_PLATEAU,
         .peak = 6, .crowd = 72, .secrets = 1},
        {.builder = BUILDER_LOOP, .columns = 7, .rows = 11, .curve = CURVE_PLATEAU,
         .peak = 7, .crowd = 78, .secrets = 2},
        {.builder = BUILDER_ARENA},
    },
    .spawns = {
        .boss = THING_OLD_GULP,
        .pairs = {
            {THING_DOOR_CRAB, THING_MORTAR_TOAD},
            {THING_SPINEBAG, THING_GUTTER_SNAIL},
            {THING_SKIPJACK, THING_MOTH},
        },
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
