// Machine halls scattered round a hub, with the largest floors of the campaign.
#include "content/chapters/define.h"

// clang-format off
DEFINE_CHAPTER(FOUNDRY) = {
    .name = {"THE FOUNDRY"},
    .depth = 60,
    .floors = {
        {.builder = BUILDER_SCATTER, .columns = 8, .rows = 12, .curve = CURVE_SAWTOOTH,
         .peak = 9, .crowd = 92, .secrets = 1},
        {.builder = BUILDER_SCATTER, .columns = 8, .rows = 12, .curve = CURVE_SAWTOOTH,
         .peak = 10, .crowd = 98, .secrets = 2},
        {.builder = BUILDER_SCATTER, .columns = 8, .rows = 13, .curve = CURVE_SAWTOOTH,
         .peak = 10, .crowd = 104, .secrets = 2},
        {.builder = BUILDER_ARENA},
    },
    .spawns = {
        .boss = THING_GREAT_PLUMB,
        .healing = THING_TEA_URN,
        .supplies = THING_GEAR_PRESS,
        .spare_supplies = THING_GEAR_PRESS,
        .pairs = {
            {THING_DYNAMO, THING_AUGER},
            {THING_RIVETER, THING_LODE_CRANE},
            {THING_BOILER, THING_FLYWHEEL},
        },
        .idol_room_percent = 60,
    },
    .art = {
        TERRAIN_SHEETS(FOUNDRY), BACKGROUND_SHEETS(WORKS, 2),
        .built = true, .mote_dx = 2, .mote_dy = -7, .lamp_half_px = 12,
        .wall_dark = TINT(0x8888A0), .wall_lit = TINT(0xC8F0FF), .rock_dark = TINT(0xECF0F8),
        .haze = TINT(0x3C1C1C), .landmark_haze = TINT(0x502018),
        .rubble = TINT(0x98A0B0), .mote = TINT(0xF88838),
    },
    .music = PIECE_FOUNDRY,
};
