// Terrain for the engine's tests, drawn as text, with a tile table of its own.
#pragma once

#include "engine/world/terrain.h"

#include <string.h>

// A tile's kind is its place in this list.
#define DRAWN_MARKS "#.=\\/"
enum { WALL, AIR, PLANK, RAMP_DOWN, RAMP_UP };

// A terrain with every chunk resident, and the picture at (left, top) among walls. Each row ends
// with a newline. It lasts until the next call.
static inline Terrain *drawn_terrain_at(const char *text, int left, int top) {
    static const TileDef defs[TILE_MAX_KINDS] = {
        [WALL] = {.layers = TILE_SOLID},
        [PLANK] = {.layers = TILE_ONE_WAY},
        [RAMP_DOWN] = {.layers = TILE_SLOPE, .traits = TILE_RISES_LEFT},
        [RAMP_UP] = {.layers = TILE_SLOPE},
    };
    static Terrain terrain;
    TileMap *map = &terrain.map;
    const int width = (int)strcspn(text, "\n");
    const int height = (int)strlen(text) / (width + 1);
    terrain.lift_count = 0;
    tilemap_start(map, left + width, top + height, defs);
    for (int y = 0; y < map->height; y += CHUNK_SIDE) {
        for (int x = 0; x < map->width; x += CHUNK_SIDE) {
            memset(tilemap_claim(map, x / CHUNK_SIDE, y / CHUNK_SIDE), WALL, CHUNK_TILES);
        }
    }
    for (int i = 0; i < width * height; i++) {
        const char mark[] = {text[i + i / width], 0};
        tilemap_set(map, left + i % width, top + i / width, (Tile)strcspn(DRAWN_MARKS, mark));
    }
    return &terrain;
}

static inline Terrain *drawn_terrain(const char *text) {
    return drawn_terrain_at(text, 0, 0);
}
