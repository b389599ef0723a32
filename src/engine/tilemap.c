#include "engine/tilemap.h"

void tilemap_reset(TileMap *map, int width, int height) {
    CHECK(width <= FLOOR_MAX_WIDTH && height <= FLOOR_MAX_HEIGHT);
    ZERO(map->slot_of);
    ZERO(map->slot_used);
    map->resident_count = 0;
    map->width = (uint16_t)width;
    map->height = (uint16_t)height;
}

Tile *tilemap_claim(TileMap *map, int chunk_x, int chunk_y) {
    CHECK(map->resident_count < CHUNK_CAPACITY && !tilemap_has_chunk(map, chunk_x, chunk_y));
    uint8_t slot = 1;
    while (map->slot_used[slot]) {
        slot++;
    }
    map->slot_used[slot] = true;
    map->slot_of[chunk_y][chunk_x] = slot;
    map->resident_count++;
    return map->slots[slot];
}

void tilemap_evict(TileMap *map, int chunk_x, int chunk_y) {
    if (tilemap_has_chunk(map, chunk_x, chunk_y)) {
        map->slot_used[map->slot_of[chunk_y][chunk_x]] = false;
        map->slot_of[chunk_y][chunk_x] = 0;
        map->resident_count--;
    }
}

void tilemap_set(TileMap *map, int x, int y, Tile tile) {
    CHECK(box_contains(tilemap_bounds(map), x, y));
    const unsigned slot = map->slot_of[y >> CHUNK_SHIFT][x >> CHUNK_SHIFT];
    if (slot != 0) {
        map->slots[slot][y % CHUNK_SIDE * CHUNK_SIDE + x % CHUNK_SIDE] = tile;
    }
}
