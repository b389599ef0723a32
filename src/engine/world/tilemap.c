#include "engine/world/tilemap.h"

void tilemap_start(TileMap *map, int width, int height, const TileDef defs[TILE_MAX_KINDS]) {
    CHECK(width <= MAP_MAX_WIDTH && height <= MAP_MAX_HEIGHT);
    ZERO(map->buffer_of);
    ZERO(map->buffers_used);
    bytes_move(map->defs, defs, sizeof map->defs);
    map->resident_count = 0;
    map->streamed_key = 0;
    map->width = (uint16_t)width;
    map->height = (uint16_t)height;
}

static uint64_t bit_of(int buffer) {
    return (uint64_t)1 << buffer % 64;
}

Tile *tilemap_claim(TileMap *map, int chunk_x, int chunk_y) {
    CHECK(map->resident_count < CHUNK_CAPACITY && !tilemap_has_chunk(map, chunk_x, chunk_y));
    uint8_t buffer = 1;
    while (map->buffers_used[buffer / 64] & bit_of(buffer)) {
        buffer++;
    }
    map->buffers_used[buffer / 64] |= bit_of(buffer);
    map->buffer_of[chunk_y][chunk_x] = buffer;
    map->resident_count++;
    return map->buffers[buffer];
}

void tilemap_evict(TileMap *map, int chunk_x, int chunk_y) {
    const int buffer = map->buffer_of[chunk_y][chunk_x];
    if (buffer != 0) {
        map->buffers_used[buffer / 64] &= ~bit_of(buffer);
        map->buffer_of[chunk_y][chunk_x] = 0;
        map->resident_count--;
        map->streamed_key = 0;
    }
}

void tilemap_set(TileMap *map, int x, int y, Tile tile) {
    CHECK(box_contains(tilemap_bounds(map), x, y));
    const int buffer = map->buffer_of[y >> CHUNK_SHIFT][x >> CHUNK_SHIFT];
    if (buffer != 0) {
        map->buffers[buffer][y % CHUNK_SIDE * CHUNK_SIDE + x % CHUNK_SIDE] = tile;
    }
}
