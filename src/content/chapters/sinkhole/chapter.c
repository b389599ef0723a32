// One long fall, where the danger is speed. It may be taken in place of the Glacier.
#include "content/chapters/define.h"

// clang-format off
DEFINE_CHAPTER(SINKHOLE) = {
    .name = {"THE SINKHOLE"},
    .rule = {"THE AIR RISES. IN A FALL, PRESS AND HOLD {JUMP} TO BRAKE. FULL SPEED SMASHES, AND PAYS."},
    .depth = 30,
    .is_side = true,
    .floors = {
        {.builder = BUILDER_SHAFT, .columns = 5, .rows = 20, .curve = CURVE_LINEAR,
         .peak = 7, .crowd = 26, .secrets = 1},
        {.builder = BUILDER_SHAFT, .columns = 5, .rows = 21, .curve = CURVE_LINEAR,
         .peak = 8, .crowd = 28, .secrets = 1},
        {.builder = BUILDER_SHAFT, .columns = 5, .rows = 22, .curve = CURVE_LINEAR,
         .peak = 9, .crowd = 30, .secrets = 2},
    },
    .spawns = {
        .shrine = THING_OWL_OF_MOSS,
        .pairs = {
            {THING_BROLLY, THING_AWLBILL},
            {THING_SAILBACK, THING_THISTLEHEAD},
            {THING_BROLLY, THING_WINDBAG},
        },
        .idol_room_percent = 60,
    },
    .art = {
        TERRAIN_SHEETS(SINKHOLE), BACKGROUND_SHEETS(CAVE, 2),
        .mote_dx = 3, .mote_dy = -30,
        .wall_dark = TINT(0xA0ACB0), .wall_lit = TINT(0xE8E8C0), .rock_dark = TINT(0xF0F0EC),
        .haze = TINT(0x546858), .landmark_haze = TINT(0x607454),
        .rubble = TINT(0xCCC4A2), .mote = TINT(0xB8E050),
    },
    .music = PIECE_SINKHOLE,
};
