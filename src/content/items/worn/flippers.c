#include "content/define.h"

static void paddle(WornMove *move) {
    const Terrain *terrain = &move->game->terrain;
    Body *body = &move->player->mover.body;
    if ((move->happened & MOVER_JUMPED) && (move->happened & MOVER_SPLASHED)) {
        body->vy = (int16_t)(body->vy * 4 / 3);
    } else if (move->player->mover.mode == MOVER_SWIMMING) {
        body_shift_x(body, terrain, body->vx * 2 / 3);
        if (tilemap_layers_at_point(&terrain->map, body->x, body->y - TILE_SIZE) & TILE_WATER) {
            body_shift_y(body, terrain, body->vy * 2 / 3);
        }
    }
}

DEFINE_KIND(FLIPPERS) = {
    .text = {.name = "FLIPPERS", .entry = "SWIM FASTER, AND LEAP FROM THE WATER LIKE A SALMON."},
    .rules = {.size_px = {10, 10}, .worth = 2500, .traits = WORN},
    .spawns = {.where = GEAR, .weight = 6, .trades = TRADE_OUTFITS},
    .look = {.sprite = SPRITE_WORN, .frame = 9},
};

DEFINE_WORN(FLIPPERS) = {.kind = THING_FLIPPERS, .after_move = paddle};
