#include "content/define.h"
#include "content/items/worn/moves.h"

#define DASH_SPEED FIXED(6)
#define DASH_TICKS 9

static bool start_dash(WornMove *move) {
    if (*move->used || move_direction(move) == 0) {
        return false;
    }
    *move->used = true;
    move->player->worn.air.dash_ticks = DASH_TICKS;
    explorer_event(move->game, move->player, EVENT_WHOOSH);
    return true;
}

static bool dash(WornMove *move) {
    Player *player = move->player;
    if (player->worn.air.dash_ticks == 0 || player->stun_ticks > 0) {
        return false;
    }
    const Fixed speed = count_down(&player->worn.air.dash_ticks) ? MOVER_RUN_SPEED : DASH_SPEED;
    body_launch(&player->mover.body, player->mover.facing * speed, -BODY_GRAVITY);
    player->mover.rising = false;
    return true;
}

DEFINE_KIND(HARE_FOOT) = {
    .text = {.name = "HARE'S FOOT", .entry = "IN MID-AIR, JUMP WITH LEFT OR RIGHT TO DASH."},
    .rules = {.size_px = {10, 10}, .worth = 6000, .traits = WORN},
    .spawns = {.where = GEAR, .weight = 6, .trades = TRADE_CURES},
    .look = {.sprite = SPRITE_WORN, .frame = 3},
};

DEFINE_WORN(HARE_FOOT) = {.kind = THING_HARE_FOOT, .on_air_jump = start_dash, .propel = dash};
