#include "content/define.h"
#include "content/items/worn/moves.h"

#define BRAKE 152 // with the ice's own, these match rock
#define PUSH 84

static void grip_ice(WornMove *move) {
    Body *body = &move->player->mover.body;
    if (!body->grounded || !(body_ground_layers(body, &move->game->terrain.map) & TILE_SLIPPERY)) {
        return;
    }
    const int direction = move_direction(move);
    if (body->vx * direction <= 0) {
        body->vx = (int16_t)int_approach(body->vx, 0, BRAKE);
    } else if (!(move->input & (MOVE_DOWN | MOVE_WALK))) {
        body->vx = (int16_t)int_approach(body->vx, direction * MOVER_RUN_SPEED, PUSH);
    }
}

DEFINE_KIND(CRAMPONS) = {
    .text = {.name = "CRAMPONS", .entry = "GRIP ICE, AND STOMP EVEN WHAT IS SPIKY."},
    .rules = {.size_px = {10, 10}, .worth = 4000, .traits = WORN},
    .spawns = {.where = GEAR, .weight = 7, .trades = TRADE_OUTFITS},
    .look = {.sprite = SPRITE_WORN, .frame = 8},
};

DEFINE_WORN(CRAMPONS) = {
    .kind = THING_CRAMPONS, .before_move = grip_ice, .perks = PERK(STOMPS_SPIKES)};
