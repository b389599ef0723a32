#include "game/sim/floor/liquids.h"

#include "game/sim/things/kind.h"

#define SURFACING_TILES 2 // how far a player is lifted out of new rock; deeper, it leaves a hollow

// What is done to each tile of a box: one of a Puddle's fillings, or one of these.
enum { CHANGE_DRY = TILE_AIR, CHANGE_QUENCH = TILE_MASONRY };

static Tile changed(Tile tile, unsigned change) {
    switch (change) {
    case CHANGE_DRY:
        return (Tile)tile_kind(tile);
    case CHANGE_QUENCH:
        return tile & TILE_LAVA ? TILE_ROCK : tile;
    case TILE_ROCK:
        return TILE_ROCK;
    default:
        return (Tile)(tile | change);
    }
}

static Box puddle_tiles(const Puddle *puddle) {
    return (Box){puddle->x, puddle->y, puddle->x + puddle->width, puddle->y + 1};
}

static void change_chunk(Tile *tiles, Box chunk, Box box, unsigned change) {
    box = box_clipped(box, chunk);
    for (int y = box.top; y < box.bottom; y++) {
        for (int x = box.left; x < box.right; x++) {
            Tile *tile = &tiles[(y - chunk.top) * CHUNK_SIDE + x - chunk.left];
            *tile = changed(*tile, change);
        }
    }
}

static void change_map(Game *game, Box box, unsigned change) {
    TileMap *map = &game->terrain.map;
    for (int y = box.top; y < box.bottom; y++) {
        for (int x = box.left; x < box.right; x++) {
            if (tilemap_has_chunk(map, x / CHUNK_SIDE, y / CHUNK_SIDE)) {
                const Tile tile = changed(tilemap_at(map, x, y), change);
                tilemap_set(map, x, y, floor_event_flooded(&game->floor_event, tile, y));
            }
        }
    }
}

static bool is_quenched(const Liquids *liquids, int pool) {
    return liquids->quenched[pool / 8] >> pool % 8 & 1;
}

void liquids_paint(const Game *game, Tile tiles[CHUNK_TILES], int chunk_x, int chunk_y) {
    const Liquids *liquids = &game->liquids;
    const Box chunk = {chunk_x * CHUNK_SIDE, chunk_y * CHUNK_SIDE, (chunk_x + 1) * CHUNK_SIDE,
                       (chunk_y + 1) * CHUNK_SIDE};
    for (int i = 0; i < game->plan.pool_count; i++) {
        if (liquids->drained_rows[i] > 0) {
            Box dry = pool_tiles(&game->plan.pools[i]);
            dry.bottom = dry.top + liquids->drained_rows[i];
            change_chunk(tiles, chunk, dry, CHANGE_DRY);
        }
    }
    for (int i = 0; i < game->plan.pool_count; i++) {
        if (is_quenched(liquids, i)) {
            change_chunk(tiles, chunk, pool_tiles(&game->plan.pools[i]), CHANGE_QUENCH);
        }
    }
    for (int i = 0; i < liquids->puddle_count; i++) {
        const Puddle *puddle = &liquids->puddles[i];
        change_chunk(tiles, chunk, puddle_tiles(puddle), puddle->filling);
    }
}

// Drains the puddles in a box, and those that lie on them. One is always newer than what it lies
// on, so a single pass finds them all.
static int drain_puddles(Game *game, Box box) {
    Liquids *liquids = &game->liquids;
    int volume = 0;
    int kept = 0;
    for (int i = 0; i < liquids->puddle_count; i++) {
        const Puddle puddle = liquids->puddles[i];
        Box tiles = puddle_tiles(&puddle);
        liquids->puddles[i] = (Puddle){0};
        if (puddle.filling == TILE_ROCK || !box_overlaps(tiles, box)) {
            liquids->puddles[kept++] = puddle;
            continue;
        }
        change_map(game, tiles, CHANGE_DRY);
        volume += puddle.width;
        tiles.top--;
        box = box_including(box, tiles);
    }
    liquids->puddle_count = (uint16_t)kept;
    return volume;
}

int liquids_drain(Game *game, int x, int y) {
    int volume = drain_puddles(game, (Box){x, y, x + 1, y + 1});
    for (int i = 0; i < game->plan.pool_count; i++) {
        Box wet = pool_tiles(&game->plan.pools[i]);
        wet.top += game->liquids.drained_rows[i];
        if (box_contains(wet, x, y) && !is_quenched(&game->liquids, i)) {
            wet.bottom = y + 1;
            game->liquids.drained_rows[i] += (uint8_t)(wet.bottom - wet.top);
            change_map(game, wet, CHANGE_DRY);
            volume += (wet.right - wet.left) * (wet.bottom - wet.top);
            wet.top--;
            volume += drain_puddles(game, wet);
        }
    }
    return volume;
}

bool liquids_fill(Game *game, Box row, unsigned liquid) {
    Liquids *liquids = &game->liquids;
    bool possible = liquids->puddle_count < MAX_PUDDLES;
    for (int x = row.left; x < row.right && liquid == TILE_LAVA; x++) {
        possible &= !tile_is_doorway(tilemap_at(&game->terrain.map, x, row.top));
    }
    if (possible) {
        liquids->puddles[liquids->puddle_count++] =
            (Puddle){.x = (uint16_t)row.left,
                     .y = (uint16_t)row.top,
                     .width = (uint8_t)(row.right - row.left),
                     .filling = (uint8_t)liquid};
        change_map(game, row, liquid);
    }
    return possible;
}

static bool is_in_rock(const Game *game, const Body *body) {
    return !body_fits_tiles(body_box(body), &game->terrain.map);
}

bool liquids_have_buried(const Game *game, const Thing *thing) {
    return !thing->holder && !thing_has(thing, TRAIT_FIXED | TRAIT_PHASES | TRAIT_SOLID) &&
           is_in_rock(game, &thing->body);
}

// The new rock leaves a hollow round a body.
static void hollow_out(Game *game, Box box) {
    for (int y = tile_containing(box.top); tile_start(y) < box.bottom; y++) {
        for (int x = tile_containing(box.left); tile_start(x) < box.right; x++) {
            if (tilemap_at(&game->terrain.map, x, y) == TILE_ROCK) {
                changed_tiles_set(&game->changed_tiles, x, y);
                tilemap_set(&game->terrain.map, x, y,
                            floor_event_flooded(&game->floor_event, TILE_AIR, y));
            }
        }
    }
}

static void lift_out(Game *game, Player *player) {
    Body body = player->mover.body;
    for (int i = 0; i < SURFACING_TILES && is_in_rock(game, &body); i++) {
        body.y = tile_start(tile_containing(body.y - FIXED_EPSILON));
    }
    if (is_in_rock(game, &body)) {
        hollow_out(game, body_box(&player->mover.body));
    } else {
        player->mover.body = body;
    }
}

static void clear_new_rock(Game *game) {
    for (int i = 0; i < game->run.player_count; i++) {
        lift_out(game, &game->players[i]);
    }
    for (int i = 0; i < game->things.end; i++) {
        Thing *thing = &game->things.list[i];
        if (thing->kind != THING_NONE && liquids_have_buried(game, thing)) {
            things_remove(&game->things, thing);
        }
    }
}

// The new rock has not been dug, whatever was there before; and no slot under it wakes again.
static void harden(Game *game, Puddle *puddle) {
    const Box row = puddle_tiles(puddle);
    puddle->filling = TILE_ROCK;
    change_map(game, row, TILE_ROCK);
    for (int x = row.left; x < row.right; x++) {
        changed_tiles_clear(&game->changed_tiles, x, row.top);
    }
    for (int i = 0; i < game->things.end; i++) {
        Thing *thing = &game->things.list[i];
        thing->untouched &= !box_contains(row, thing->home_x, thing->home_y);
    }
}

void liquids_quench(Game *game, int x, int y) {
    Liquids *liquids = &game->liquids;
    bool spilt = false;
    for (int i = 0; i < liquids->puddle_count; i++) {
        Puddle *puddle = &liquids->puddles[i];
        if (puddle->filling == TILE_LAVA && box_contains(puddle_tiles(puddle), x, y)) {
            harden(game, puddle);
            spilt = true;
        }
    }
    for (int i = 0; i < game->plan.pool_count && !spilt; i++) {
        Box wet = pool_tiles(&game->plan.pools[i]);
        wet.top += liquids->drained_rows[i];
        if (box_contains(wet, x, y)) {
            liquids->quenched[i / 8] |= (uint8_t)(1U << i % 8);
            drain_puddles(game, wet);
            change_map(game, wet, CHANGE_QUENCH);
        }
    }
    clear_new_rock(game);
}
