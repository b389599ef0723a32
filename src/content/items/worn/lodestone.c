#include "content/define.h"

#define PULL_PERIOD_TICKS 4
#define PULL_REACH (3 * TILE_SIZE)
#define PULL_SPEED FIXED(3)

static void attract(Game *game, Player *player) {
    if (game->floor_ticks % PULL_PERIOD_TICKS != 0) {
        return;
    }
    const Body *body = &player->mover.body;
    for (int i = 0; i < game->things.end; i++) {
        Thing *thing = &game->things.list[i];
        const Fixed dx = body->x - thing->body.x;
        const Fixed dy = body_middle_y(body) - thing->body.y;
        if (int_abs(dx) <= PULL_REACH && int_abs(dy) <= PULL_REACH && thing_is_treasure(thing)) {
            thing_launch(thing, int_clamp(dx, -PULL_SPEED, PULL_SPEED),
                         int_clamp(dy, -PULL_SPEED, PULL_SPEED));
            thing->untouched = false;
        }
    }
}

DEFINE_KIND(LODESTONE) = {
    .text = {.name = "LODESTONE", .entry = "LOOSE TREASURE COMES TO YOU."},
    .rules = {.size_px = {10, 10}, .worth = 3500, .traits = WORN},
    .spawns = {.where = GEAR, .weight = 7, .trades = TRADE_OUTFITS},
    .look = {.sprite = SPRITE_WORN, .frame = 15},
};

DEFINE_WORN(LODESTONE) = {.kind = THING_LODESTONE, .on_tick = attract};
