#include "content/define.h"
#include "content/items/worn/moves.h"

static bool jump_again(WornMove *move) {
    if (*move->used) {
        return false;
    }
    *move->used = true;
    move_spring(move, EVENT_LEAP);
    return true;
}

DEFINE_KIND(CLOUD_FLASK) = {
    .text = {.name = "BOTTLED CLOUD", .entry = "JUMP ONCE MORE IN MID-AIR."},
    .rules = {.size_px = {10, 10}, .worth = 9000, .traits = WORN},
    .spawns = {.where = GEAR, .weight = 4, .trades = TRADE_CURES},
    .look = {.sprite = SPRITE_WORN, .frame = 2},
};

DEFINE_WORN(CLOUD_FLASK) = {.kind = THING_CLOUD_FLASK, .on_air_jump = jump_again};
