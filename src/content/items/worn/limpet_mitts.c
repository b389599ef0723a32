#include "content/define.h"
#include "content/items/worn/moves.h"

#define KICK_SPEED FIXED(3)

static bool touches_wall(const WornMove *move, int side) {
    Box box = body_box(&move->player->mover.body);
    box.left += side * FIXED(1);
    box.right += side * FIXED(1);
    return side != 0 && !body_fits(box, &move->game->terrain);
}

static bool kick_off(WornMove *move) {
    const int wall = touches_wall(move, 1) - touches_wall(move, -1);
    if (wall == 0) {
        return false;
    }
    move->player->worn.air.soaring = false;
    move_spring(move, EVENT_JUMP);
    move->player->mover.body.vx = (int16_t)(-wall * KICK_SPEED);
    return true;
}

static void slide(WornMove *move) {
    const Player *player = move->player;
    if (mover_is_airborne(&player->mover) && !player->worn.air.diving &&
        touches_wall(move, move_direction(move))) {
        move_drift(move);
    }
}

DEFINE_KIND(LIMPET_MITTS) = {
    .text = {.name = "LIMPET MITTS", .entry = "LEAN ON A WALL TO SLIDE DOWN IT. JUMP TO KICK OFF."},
    .rules = {.size_px = {10, 10}, .worth = 8000, .traits = WORN},
    .spawns = {.where = GEAR, .weight = 5, .trades = TRADE_OUTFITS},
    .look = {.sprite = SPRITE_WORN, .frame = 1},
};

DEFINE_WORN(LIMPET_MITTS) = {
    .kind = THING_LIMPET_MITTS, .on_air_jump = kick_off, .before_move = slide};
