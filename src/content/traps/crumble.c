// A crumbling tile holds for half a second: long enough to run across, not to think.
#include "content/define.h"
#include "game/sim/feature.h"
#include "game/sim/floor/dig.h"

#define HOLD_TICKS 30

static void start_crumbling(Game *game, int column, int row) {
    if (tilemap_at(&game->terrain.map, column, row) != TILE_CRUMBLING) {
        return;
    }
    const Fixed x = tile_middle(column);
    const Fixed y = tile_middle(row);
    EACH_THING_IN (thing, &game->things, tile_box(column, row)) {
        if (thing->kind == THING_CRUMBLE) {
            return;
        }
    }
    // While the pool is full, the tile holds.
    Thing *crumble = things_add(&game->things, THING_CRUMBLE, x, y);
    if (crumble) {
        crumble->timer = HOLD_TICKS;
        events_add(&game->events, EVENT_CRUMBLE, 0, x, y);
    }
}

static void on_stand(Game *game, const Player *player) {
    const Body *body = &player->mover.body;
    const Box box = body_box(body);
    start_crumbling(game, tile_containing(box.left), tile_containing(body->y));
    start_crumbling(game, tile_containing(box.right - FIXED_EPSILON), tile_containing(body->y));
}

static void think(Game *game, Thing *crumble) {
    if (count_down(&crumble->timer)) {
        const Body was = crumble->body;
        things_remove(&game->things, crumble);
        dig_tile(game, tile_containing(was.x), tile_containing(was.y), BLAME_NOBODY);
    }
}

// It is unseen, and only holds the `timer` of the crumbling tile that it is in.
DEFINE_KIND(CRUMBLE) = {
    .text = {.name = "CRUMBLING FLOOR", .entry = "HOLDS FOR HALF A SECOND. KEEP RUNNING."},
    .rules = {.size_px = {2, 2}, .traits = TRAIT_FIXED, .think = think},
    .look = {.icon = SPRITE_CRUMBLING},
};

DEFINE_FEATURE(CRUMBLING_FLOORS) = {.on_stand = on_stand};
