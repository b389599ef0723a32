// The glow-worm gives light, and keeps a thread on its leader. Once a floor, when they are about to
// fall on spikes or into lava, it hauls them back to the last safe ground that they stood on.
#include "content/companions/companion.h"
#include "content/companions/follow.h"
#include "game/sim/player/explorer.h"
#include "game/sim/things/ai.h"
#include "game/sim/things/sleep.h"

#define FORESIGHT_TICKS 2

enum { POSE_LIT, POSE_SPENT };

// The tile to which the thread is tied, or 0.
typedef struct {
    uint16_t x, y;
} Knot;
KIND_STATE(Knot, knot_of);

// A player who is hauled back stands in the middle of the tile.
static void tie_knot(const Game *game, Thing *worm, const Body *feet) {
    const int x = tile_containing(feet->x);
    const int y = tile_containing(feet->y) - 1;
    if (x == knot_of(worm)->x && y == knot_of(worm)->y) {
        return;
    }
    Body middle = *feet;
    middle.x = tile_middle(x);
    if (feet->y % TILE_SIZE == 0 && follow_is_safe_at(game, &middle) &&
        body_fits(body_box(&middle), &game->terrain)) {
        *knot_of(worm) = (Knot){.x = (uint16_t)x, .y = (uint16_t)y};
    }
}

static bool is_doomed(const Game *game, Body body) {
    const TileMap *map = &game->terrain.map;
    for (int tick = 0; tick < FORESIGHT_TICKS && !body.grounded; tick++) {
        const Fixed old_y = body.y;
        body.vy = (int16_t)int_min(body.vy + BODY_GRAVITY, BODY_FALL_SPEED);
        body_move(&body, &game->terrain);
        if (body_fell_on_spikes(&body, map, old_y) ||
            (tilemap_layers_at_point(map, body.x, body.y - FIXED_EPSILON) & TILE_LAVA)) {
            return true;
        }
    }
    return false;
}

// A block may have been pushed there since.
static bool has_room_at_knot(const Game *game, const Thing *worm) {
    const Knot knot = *knot_of(worm);
    const Mover there = mover_standing(tile_middle(knot.x), tile_start(knot.y + 1));
    return knot.x != 0 && wake_has_tile(game, knot.x, knot.y) &&
           body_fits(body_box(&there.body), &game->terrain);
}

static void belay(Game *game, Thing *worm, Player *player) {
    const Body *body = &player->mover.body;
    if (body->grounded) {
        tie_knot(game, worm, body);
    } else if (body->vy > 0 && mover_is_airborne(&player->mover) && is_doomed(game, *body) &&
               has_room_at_knot(game, worm)) {
        companion_of(game)->spent = true;
        player->warp_x = knot_of(worm)->x;
        player->warp_y = knot_of(worm)->y;
        explorer_event(game, player, EVENT_SPRING);
        explorer_show(player, worm->kind, READING_TICKS);
    }
}

static void think(Game *game, Thing *worm) {
    Player *leader = follow_leader(game, worm);
    if (leader) {
        follow_on_foot(game, worm, leader);
    }
    Player *roped = worm->holder ? &game->players[worm->holder - 1] : leader;
    if (roped && !companion_of(game)->spent) {
        belay(game, worm, roped);
    }
    worm->pose = companion_of(game)->spent ? POSE_SPENT : POSE_LIT;
}

DEFINE_KIND(GLOW_WORM) = {
    .text = {.name = "GLOW-WORM",
             .epitaph = "BOWLED OVER BY A GLOW-WORM",
             .entry =
                 "ONCE A FLOOR, ITS THREAD HAULS YOU BACK FROM A FALL ON SPIKES OR INTO LAVA."},
    .rules = {COMPANION_RULES, .size_px = {10, 7}, .traits = COMPANION_TRAITS, .think = think},
    .look = {.sprite = SPRITE_GLOW_WORM, .poses = {2, 2}, .frame_ticks = 10, .light_px = 72},
};
