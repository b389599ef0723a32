// The part of a map that is in memory. A map may be larger than the cart's whole memory, so it is
// cut into square chunks, and only some are resident (in memory). To paint a chunk is to fill in
// its tiles. chunk_stream.h keeps the right ones resident; a small map can simply paint them all:
//
//     #include "engine/world/tilemap.h"
//
//     enum { WALL, AIR };
//     static const TileDef my_tiles[TILE_MAX_KINDS] = {[WALL] = {.layers = TILE_SOLID}};
//
//     void make_room(TileMap *map) {
//         tilemap_start(map, CHUNK_SIDE, CHUNK_SIDE, my_tiles);
//         bytes_fill(tilemap_claim(map, 0, 0), AIR, CHUNK_TILES);
//         tilemap_set(map, 3, 5, WALL);
//     }
//
// A change to a tile lasts only while its chunk is resident: see changed_tiles.h.
#pragma once

#include "engine/world/tile.h"

#define CHUNK_SIDE (1 << CHUNK_SHIFT)
#define CHUNK_TILES (CHUNK_SIDE * CHUNK_SIDE)
#define CHUNK_COLUMNS ((MAP_MAX_WIDTH + CHUNK_SIDE - 1) / CHUNK_SIDE)
#define CHUNK_ROWS ((MAP_MAX_HEIGHT + CHUNK_SIDE - 1) / CHUNK_SIDE)

_Static_assert(MAP_MAX_WIDTH <= UINT16_MAX && MAP_MAX_HEIGHT <= UINT16_MAX, "a side is 16 bits");
_Static_assert(CHUNK_CAPACITY <= UINT8_MAX, "the number of a buffer is one byte");

typedef struct {
    uint16_t width, height; // in tiles
    uint8_t resident_count;
    uint8_t buffer_of[CHUNK_ROWS][CHUNK_COLUMNS]; // 0 for a chunk that is absent
    uint8_t unused[8 - (5 + CHUNK_ROWS * CHUNK_COLUMNS) % 8];
    uint64_t buffers_used[4];     // a bit for each
    uint64_t streamed_key;        // where the players were when streaming last had nothing to do
    TileDef defs[TILE_MAX_KINDS]; // a copy of the game's table, since state holds no pointers
    // Buffer 0 stays all TILE_OUTSIDE, so that a stray read is at least the same on every peer.
    // These come last, so that builds which differ in CHUNK_CAPACITY agree on every offset.
    Tile buffers[1 + CHUNK_CAPACITY][CHUNK_TILES];
} TileMap;

// Drops every chunk, and sets the size and the tile table. `map` is all zero, or an earlier map.
void tilemap_start(TileMap *map, int width, int height, const TileDef defs[TILE_MAX_KINDS]);

// Makes an absent chunk resident, and returns its tiles, by rows, for the caller to paint. Fewer
// than CHUNK_CAPACITY must be resident.
Tile *tilemap_claim(TileMap *map, int chunk_x, int chunk_y);
void tilemap_evict(TileMap *map, int chunk_x, int chunk_y);

// Changes a tile inside the map. An absent chunk stays absent.
void tilemap_set(TileMap *map, int x, int y, Tile tile);

static inline bool tilemap_has_chunk(const TileMap *map, int chunk_x, int chunk_y) {
    return map->buffer_of[chunk_y][chunk_x] != 0;
}

static inline Box tilemap_bounds(const TileMap *map) {
    return (Box){0, 0, map->width, map->height};
}

// The tiles from (x, y), which is inside the map, to the right edge of its resident chunk.
static inline const Tile *tilemap_run(const TileMap *map, int x, int y) {
    const unsigned buffer = map->buffer_of[y >> CHUNK_SHIFT][x >> CHUNK_SHIFT];
    CHECK(buffer != 0);
    return &map->buffers[buffer][(y & (CHUNK_SIDE - 1)) * CHUNK_SIDE + (x & (CHUNK_SIDE - 1))];
}

// A tile inside the map must be resident.
static inline Tile tilemap_at(const TileMap *map, int x, int y) {
    if ((unsigned)x >= map->width || (unsigned)y >= map->height) {
        return TILE_OUTSIDE;
    }
    return *tilemap_run(map, x, y);
}

static inline unsigned tilemap_layers(const TileMap *map, int x, int y) {
    return tile_layers_in(map->defs, tilemap_at(map, x, y));
}

static inline unsigned tilemap_layers_at_point(const TileMap *map, Fixed x, Fixed y) {
    return tilemap_layers(map, tile_containing(x), tile_containing(y));
}
