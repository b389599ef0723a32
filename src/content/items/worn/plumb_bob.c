#include "content/define.h"
#include "content/items/worn/moves.h"

#define SHOCK_REACH (2 * TILE_SIZE)

static bool dive(WornMove *move) {
    if (!(move->input & MOVE_DOWN)) {
        return false;
    }
    Player *player = move->player;
    player->worn.air.diving = true;
    player->worn.air.soaring = false;
    player->worn.air.dash_ticks = 0;
    body_launch(&player->mover.body, 0, BODY_FALL_SPEED);
    explorer_event(move->game, player, EVENT_WHOOSH);
    return true;
}

static void land(WornMove *move) {
    const Player *player = move->player;
    if (!player->worn.air.diving) {
        return;
    }
    move_cushion(move);
    if (move->happened & MOVER_LANDED) {
        move_strike(move, box_grown(body_box(&player->mover.body), SHOCK_REACH, 0),
                    (Blow){.damage = 1, .cause = CAUSE_STOMP, .force = FIXED(3), .stun_ticks = 40});
        explorer_event(move->game, player, EVENT_CRASH);
    }
}

DEFINE_KIND(PLUMB_BOB) = {
    .text = {.name = "PLUMB BOB",
             .entry = "IN MID-AIR, {DOWN} AND {JUMP}: DIVE, AND LAND LIKE A HAMMER."},
    .rules = {.size_px = {10, 10}, .worth = 5000, .traits = WORN},
    .spawns = {.where = GEAR, .weight = 7, .trades = TRADE_ARMS},
    .look = {.sprite = SPRITE_WORN, .frame = 6},
};

DEFINE_WORN(PLUMB_BOB) = {.kind = THING_PLUMB_BOB, .on_air_jump_first = dive, .after_move = land};
