#include "content/define.h"
#include "content/items/worn/moves.h"

#define FUEL_TICKS 32
#define TOP_SPEED FIXED(3)
#define SCORCH_PERIOD_TICKS 6

static bool fire(WornMove *move) {
    Body *body = &move->player->mover.body;
    if (!move->player->worn.air.soaring || *move->used >= FUEL_TICKS || body->vy < -TOP_SPEED) {
        return false;
    }
    body->vy = (int16_t)int_max(int_min(body->vy, 0) - 2 * BODY_GRAVITY, -TOP_SPEED);
    if ((*move->used)++ % SCORCH_PERIOD_TICKS == 0) {
        const Box jet = {body->x - FIXED(6), body->y, body->x + FIXED(6), body->y + 2 * TILE_SIZE};
        move_strike(move, jet, (Blow){.cause = CAUSE_FIRE, .ignites = true});
        events_add(&move->game->events, EVENT_FUSE, 0, body->x, body->y + FIXED(10));
    }
    return true;
}

DEFINE_KIND(SQUIB_PACK) = {
    .text = {.name = "SQUIB PACK", .entry = "IN MID-AIR, HOLD {JUMP} TO RISE ON A JET OF FIRE."},
    .rules = {.size_px = {10, 10}, .worth = 14000, .traits = WORN},
    .spawns = {.where = GEAR, .weight = 2, .trades = TRADE_POWDER},
    .look = {.sprite = SPRITE_WORN, .frame = 4},
};

DEFINE_WORN(SQUIB_PACK) = {.kind = THING_SQUIB_PACK, .propel = fire};
