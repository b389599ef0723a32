#include "content/define.h"
#include "content/items/worn/moves.h"

#define LIFT (BODY_GRAVITY / 3)
#define SAFE_FALL (MOVER_SAFE_FALL + 3 * TILE_SIZE / 2) // so a high jump costs nothing

static void lift(WornMove *move) {
    Mover *mover = &move->player->mover;
    if (mover_is_airborne(mover) && mover->rising && mover->body.vy < -FIXED(1)) {
        mover->body.vy -= LIFT;
    }
}

static void land(WornMove *move) {
    if (move->player->mover.body.y - move->fall_from_y <= SAFE_FALL) {
        move_cushion(move);
    }
}

DEFINE_KIND(CRICKET_BOOTS) = {
    .text = {.name = "CRICKET BOOTS", .entry = "A HELD JUMP GOES A TILE HIGHER."},
    .rules = {.size_px = {10, 10}, .worth = 5000, .traits = WORN},
    .spawns = {.where = GEAR, .weight = 8, .trades = TRADE_OUTFITS},
    .look = {.sprite = SPRITE_WORN, .frame = 0},
};

DEFINE_WORN(CRICKET_BOOTS) = {.kind = THING_CRICKET_BOOTS, .before_move = lift, .after_move = land};
