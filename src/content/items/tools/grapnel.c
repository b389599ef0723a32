#include "content/define.h"
#include "game/sim/player/explorer.h"
#include "game/sim/things/wake.h"

#define GRAPNEL_STEPS 14 // of half a tile
#define HAUL_SPEED FIXED(6)
#define HAUL_TICKS 24
#define HAUL_SLACK FIXED(14)
#define HAUL_HOP_SPEED FIXED(4)

// Ahead; or with up, aloft; or with both, between the two.
static bool grapnel_on_use(Game *game, Thing *grapnel, Player *player) {
    const Body *body = &player->mover.body;
    const int dy = player->input & MOVE_UP ? -1 : 0;
    const int dx = dy == 0 || (player->input & (MOVE_LEFT | MOVE_RIGHT)) ? player->mover.facing : 0;
    for (int step = 1; step <= GRAPNEL_STEPS; step++) {
        const Fixed x = body->x + dx * step * TILE_SIZE / 2;
        const Fixed y = body_middle_y(body) + dy * step * TILE_SIZE / 2;
        if (!wake_has_tile(game, tile_containing(x), tile_containing(y))) {
            break;
        }
        if (tilemap_layers_at_point(&game->terrain.map, x, y) & TILE_BLOCKING) {
            cord_end_of(grapnel)->x_px = (int16_t)fixed_floor(x);
            cord_end_of(grapnel)->y_px = (int16_t)fixed_floor(y);
            grapnel->timer = player->tool_ticks = HAUL_TICKS;
            events_add(&game->events, EVENT_ROPE_CATCH, 0, x, y);
            return true;
        }
    }
    explorer_event(game, player, EVENT_EMPTY_HANDED);
    return true;
}

// The haul ends with a hop, from which a ledge can be caught.
static void grapnel_think(Game *game, Thing *grapnel) {
    if (!grapnel->holder || grapnel->timer == 0) {
        grapnel->timer = 0;
        return;
    }
    Mover *mover = &game->players[grapnel->holder - 1].mover;
    const Fixed dx = FIXED(cord_end_of(grapnel)->x_px) - mover->body.x;
    const Fixed dy = FIXED(cord_end_of(grapnel)->y_px) - body_middle_y(&mover->body);
    if (count_down(&grapnel->timer) || int_max(int_abs(dx), int_abs(dy)) <= HAUL_SLACK) {
        grapnel->timer = 0;
        mover_knock(mover, 0, -HAUL_HOP_SPEED);
        mover->no_grab_ticks = 0;
    } else {
        mover_knock(mover, int_clamp(dx, -HAUL_SPEED, HAUL_SPEED),
                    int_clamp(dy, -HAUL_SPEED, HAUL_SPEED) - BODY_GRAVITY);
    }
}

// While `timer` runs, it pulls its holder to its hook.
DEFINE_KIND(GRAPNEL) = {
    .text = {.name = "GRAPNEL", .entry = "HAULS YOU TO ROCK WITHIN SEVEN TILES. AIM WITH {UP}."},
    .rules = {.size_px = {10, 10},
              .worth = 9000,
              .traits = TRAIT_CARRIED,
              .think = grapnel_think,
              .on_use = grapnel_on_use},
    .spawns = {.where = GEAR, .weight = 5, .trades = TRADE_ARMS},
    .look = {.sprite = SPRITE_TOOLS, .frame = 8, .cord = SPRITE_CORD},
};
