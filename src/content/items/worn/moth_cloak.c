#include "content/define.h"
#include "content/items/worn/moves.h"

static void glide(WornMove *move) {
    if (move->player->worn.air.soaring) {
        move_drift(move);
    }
}

DEFINE_KIND(MOTH_CLOAK) = {
    .text = {.name = "MOTH CLOAK", .entry = "IN MID-AIR, PRESS AND HOLD {JUMP} TO GLIDE."},
    .rules = {.size_px = {10, 10}, .worth = 7000, .traits = WORN},
    .spawns = {.where = GEAR, .weight = 6, .trades = TRADE_OUTFITS},
    .look = {.sprite = SPRITE_WORN, .frame = 5},
};

DEFINE_WORN(MOTH_CLOAK) = {.kind = THING_MOTH_CLOAK, .before_move = glide, .perks = PERK(WINGS)};
