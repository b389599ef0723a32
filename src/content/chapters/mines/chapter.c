// The first chapter, where one path winds down each floor. The tutorial is set here too.
#include "content/chapters/define.h"

// clang-format off
DEFINE_CHAPTER(MINES) = {
    .name = {"THE MINES"},
    .depth = 10,
    .floors = {
        {.builder = BUILDER_PATH, .columns = 5, .rows = 6, .curve = CURVE_LINEAR,
         .peak = 5, .crowd = 44},
        {.builder = BUILDER_PATH, .columns = 5, .rows = 7, .curve = CURVE_LINEAR,
         .peak = 6, .crowd = 48, .secrets = 1},
        {.builder = BUILDER_PATH, .columns = 5, .rows = 7, .curve = CURVE_LINEAR,
         .peak = 6, .crowd = 52, .secrets = 1},
        {.builder = BUILDER_PATH, .columns = 5, .rows = 8, .curve = CURVE_LINEAR,
         .peak = 7, .crowd = 56, .secrets = 1},
        {.mode = RUN_TUTORIAL, .builder = BUILDER_TUTORIAL},
    },
    .spawns = {
        .idol_trap = THING_BOULDER,
        .shrine = THING_OWL_OF_CLAY,
        .tutorial_foe = THING_GRUB,
        .pairs = {
            {THING_PIT_FERRET, THING_GRUB},
            {THING_RAM_BEETLE, THING_MOTH},
            {THING_LOCKJAW, THING_QUILLBACK},
        },
        .idol_room_percent = 100,
    },
    .art = {
        TERRAIN_SHEETS(MINES), BACKGROUND_SHEETS(CAVE, 3),
        .mote_dx = 1, .mote_dy = 3,
        .wall_dark = TINT(0x606C8C), .wall_lit = TINT(0xC0A898), .rock_dark = TINT(0xF8F4F4),
        .haze = TINT(0x242840), .landmark_haze = TINT(0x243450),
        .rubble = TINT(0xD6954E), .mote = TINT(0xB89878),
    },
    .music = PIECE_MINES,
};
