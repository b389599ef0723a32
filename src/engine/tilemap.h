// The part of a floor that is in memory: a cache of 32x32 chunks. A floor can
// be twice the size of the cart's whole memory, so chunks are painted when a
// player nears them and dropped behind. Nothing here is game state: any chunk
// can be painted again from the plan and the marks.
#pragma once

#include "engine/box.h"
#include "game/tile.h"

#define CHUNK_SHIFT 5
#define CHUNK_SIDE (1 << CHUNK_SHIFT)
#define CHUNK_TILES (CHUNK_SIDE * CHUNK_SIDE)

#define FLOOR_MAX_WIDTH 512
#define FLOOR_MAX_HEIGHT 256
#define CHUNK_COLUMNS (FLOOR_MAX_WIDTH / CHUNK_SIDE)
#define CHUNK_ROWS (FLOOR_MAX_HEIGHT / CHUNK_SIDE)

// Three by three round each of four players.
#define CHUNKS_STREAMED 36

// Tools hold whole floors, so native builds have room for every chunk.
#ifdef __wasm__
#define CHUNK_CAPACITY CHUNKS_STREAMED
#else
#define CHUNK_CAPACITY (CHUNK_COLUMNS * CHUNK_ROWS)
#endif

typedef struct {
    uint16_t width, height; // of the floor, in tiles
    uint8_t slot_of[CHUNK_ROWS][CHUNK_COLUMNS];
    bool slot_used[1 + CHUNK_COLUMNS * CHUNK_ROWS];
    uint8_t resident_count;
    uint8_t unused[2];
    // Slot 0 stays all bedrock, and stands in for every chunk that is absent. These come
    // last in the whole state, so the cart's is the first bytes of a native build's.
    _Alignas(8) Tile slots[1 + CHUNK_CAPACITY][CHUNK_TILES];
} TileMap;

// Drops every chunk and sets the floor's size.
void tilemap_reset(TileMap *map, int width, int height);

// Makes an absent chunk resident, and returns its tiles, by rows, for the
// caller to fill. There must be room.
Tile *tilemap_claim(TileMap *map, int chunk_x, int chunk_y);
void tilemap_evict(TileMap *map, int chunk_x, int chunk_y);

// Changes a tile inside the floor. An absent chunk stays absent.
void tilemap_set(TileMap *map, int x, int y, Tile tile);

static inline bool tilemap_has_chunk(const TileMap *map, int chunk_x, int chunk_y) {
    return map->slot_of[chunk_y][chunk_x] != 0;
}

static inline Box tilemap_bounds(const TileMap *map) {
    return (Box){0, 0, map->width, map->height};
}

// The tiles from (x, y), which is inside the floor, to the right edge of its resident chunk.
static inline const Tile *tilemap_run(const TileMap *map, int x, int y) {
    const unsigned slot = map->slot_of[y >> CHUNK_SHIFT][x >> CHUNK_SHIFT];
    CHECK(slot != 0);
    return &map->slots[slot][(y & (CHUNK_SIDE - 1)) * CHUNK_SIDE + (x & (CHUNK_SIDE - 1))];
}

// Outside the floor is bedrock. The chunk must be resident.
static inline Tile tilemap_at(const TileMap *map, int x, int y) {
    if ((unsigned)x >= map->width || (unsigned)y >= map->height) {
        return TILE_BEDROCK;
    }
    return *tilemap_run(map, x, y);
}

static inline unsigned tilemap_layers(const TileMap *map, int x, int y) {
    return tile_layers(tilemap_at(map, x, y));
}

static inline unsigned tilemap_layers_at_point(const TileMap *map, Fixed x, Fixed y) {
    return tilemap_layers(map, tile_containing(x), tile_containing(y));
}
