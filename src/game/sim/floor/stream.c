#include "game/sim/floor/stream.h"

#include "game/gen/paint.h"

#define KEEP_RADIUS 2

_Static_assert(RESIDENT_TILES_X <= CHUNK_SIDE, "what must be resident has to fit in a 3x3");

typedef struct {
    Anchor anchors[MAX_PLAYERS];
    int count;
    Box floor; // in chunks
} Party;

int stream_anchors(const Game *game, Anchor anchors[MAX_PLAYERS]) {
    const FloorPlan *plan = &game->plan;
    const int count = int_max(game->run.player_count, 1);
    for (int i = 0; i < count; i++) {
        const Body *body = &game->players[i].mover.body;
        const bool scenery = game->run.player_count == 0;
        const int x = scenery ? plan->entrance_x : tile_containing(body->x);
        const int y = scenery ? plan->entrance_y : tile_containing(body_middle_y(body));
        anchors[i].x = int_clamp(x, ANCHOR_MARGIN_X, plan->width - 1 - ANCHOR_MARGIN_X);
        anchors[i].y = int_clamp(y, ANCHOR_MARGIN_Y, plan->height - 1 - ANCHOR_MARGIN_Y);
    }
    return count;
}

void stream_paint(const Game *game, Tile tiles[CHUNK_TILES], int chunk_x, int chunk_y) {
    paint_chunk(tiles, &game->plan, chunk_x, chunk_y);
    paint_changes(tiles, &game->plan, &game->changed_tiles, &game->drains, chunk_x, chunk_y);
    floor_event_flood_chunk(&game->floor_event, tiles, chunk_y * CHUNK_SIDE);
}

void stream_load(Game *game, int chunk_x, int chunk_y) {
    stream_paint(game, tilemap_claim(&game->terrain.map, chunk_x, chunk_y), chunk_x, chunk_y);
}

// The chunks that have a tile within this reach of an anchor.
static Box chunks_near(Anchor anchor, int reach_x, int reach_y) {
    return (Box){(anchor.x - reach_x) >> CHUNK_SHIFT, (anchor.y - reach_y) >> CHUNK_SHIFT,
                 ((anchor.x + reach_x) >> CHUNK_SHIFT) + 1,
                 ((anchor.y + reach_y) >> CHUNK_SHIFT) + 1};
}

// How many chunks, across or down, from the nearest player's.
static int rings_out(const Party *party, int chunk_x, int chunk_y) {
    int least = INT32_MAX;
    for (int i = 0; i < party->count; i++) {
        least = int_min(least, int_max(int_abs(chunk_x - party->anchors[i].x / CHUNK_SIDE),
                                       int_abs(chunk_y - party->anchors[i].y / CHUNK_SIDE)));
    }
    return least;
}

// Drops up to `limit` chunks that are more than `radius` from every player.
static void evict(TileMap *map, const Party *party, int radius, int limit) {
    for (int y = 0; y < party->floor.bottom; y++) {
        for (int x = 0; x < party->floor.right && limit > 0; x++) {
            if (tilemap_has_chunk(map, x, y) && rings_out(party, x, y) > radius) {
                tilemap_evict(map, x, y);
                limit--;
            }
        }
    }
}

// Paints the nearest absent chunk within reach of a player. Returns false if there is none.
static bool load_nearest(Game *game, const Party *party, int reach_x, int reach_y) {
    TileMap *map = &game->terrain.map;
    int best_x = 0;
    int best_y = 0;
    int best = INT32_MAX;
    for (int i = 0; i < party->count; i++) {
        const Anchor anchor = party->anchors[i];
        const Box near = box_clipped(chunks_near(anchor, reach_x, reach_y), party->floor);
        for (int y = near.top; y < near.bottom; y++) {
            for (int x = near.left; x < near.right; x++) {
                if (tilemap_has_chunk(map, x, y)) {
                    continue;
                }
                const int distance = int_max(int_abs(x * CHUNK_SIDE + CHUNK_SIDE / 2 - anchor.x),
                                             int_abs(y * CHUNK_SIDE + CHUNK_SIDE / 2 - anchor.y));
                best_x = distance < best ? x : best_x;
                best_y = distance < best ? y : best_y;
                best = int_min(best, distance);
            }
        }
    }
    if (best == INT32_MAX) {
        return false;
    }
    if (map->resident_count >= CHUNKS_STREAMED) {
        evict(map, party, rings_out(party, best_x, best_y) > 1 ? KEEP_RADIUS : 1, 1);
    }
    stream_load(game, best_x, best_y);
    return true;
}

// Players who are within two chunks by two have 5x5s that fit in the cache together.
static bool is_together(const Party *party) {
    Box spread = chunks_near(party->anchors[0], 0, 0);
    for (int i = 1; i < party->count; i++) {
        spread = box_including(spread, chunks_near(party->anchors[i], 0, 0));
    }
    return spread.right - spread.left <= 2 && spread.bottom - spread.top <= 2;
}

void stream_step(Game *game, bool urgent) {
    Party party;
    party.count = stream_anchors(game, party.anchors);
    uint64_t key = 1;
    for (int i = 0; i < party.count; i++) {
        const Anchor anchor = party.anchors[i];
        key = key << 8 | (unsigned)(anchor.y / CHUNK_SIDE * CHUNK_COLUMNS + anchor.x / CHUNK_SIDE);
    }
    if (key == game->stream_key) {
        return;
    }
    TileMap *map = &game->terrain.map;
    party.floor = (Box){0, 0, (map->width + CHUNK_SIDE - 1) / CHUNK_SIDE,
                        (map->height + CHUNK_SIDE - 1) / CHUNK_SIDE};
    evict(map, &party, KEEP_RADIUS, INT32_MAX);
    bool loaded = false;
    while (urgent && load_nearest(game, &party, RESIDENT_TILES_X, RESIDENT_TILES_Y)) {
        loaded = true;
    }
    const int reach = (is_together(&party) ? KEEP_RADIUS : 1) * CHUNK_SIDE;
    game->stream_key = loaded || load_nearest(game, &party, reach, reach) ? 0 : key;
}
