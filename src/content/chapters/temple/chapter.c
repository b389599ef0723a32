// Halls behind locked gates. The secret chain ends here, and leads to the hidden floor.
#include "content/chapters/define.h"

// clang-format off
DEFINE_CHAPTER(TEMPLE) = {
    .name = {"THE TEMPLE"},
    .depth = 50,
    .floors = {
        {.builder = BUILDER_BSP, .columns = 10, .rows = 9, .curve = CURVE_LINEAR,
         .peak = 8, .crowd = 48, .locks = 2, .secrets = 1},
        {.builder = BUILDER_BSP, .columns = 10, .rows = 9, .curve = CURVE_LINEAR,
         .peak = 9, .crowd = 52, .locks = 2, .secrets = 2},
        {.builder = BUILDER_BSP, .columns = 10, .rows = 9, .curve = CURVE_LINEAR,
         .peak = 9, .crowd = 56, .locks = 3, .secrets = 2},
        {.mode = RUN_HIDDEN, .builder = BUILDER_HIDDEN},
    },
    .spawns = {
        .healing = THING_TEA_URN,
        .idol_curse = THING_GRAVE_HAND,
        .shrine = THING_OWL_OF_GOLD,
        .pairs = {
            {THING_VERGER, THING_SUN_EYE},
            {THING_CORBEL, THING_THURIBLE},
            {THING_MIRROR_DANCER, THING_USHER},
        },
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
