// Levels that were drawn in Tiled. They stay in the ROM, and a chunk is read when it is needed.
// tools/levels writes the bank ROM_ROOMS, and names each level in levels.h.
//
//     #include "engine/world/level.h"
//
//     void paint(const void *game, Tile tiles[CHUNK_TILES], int chunk_x, int chunk_y) {
//         const Level *level = game;
//         level_paint(level, tiles, chunk_x, chunk_y);
//     }
//
// A tile is its number in Tiled's tileset, from 0, which is also its frame in the tileset's sprite.
#pragma once

#include "engine/world/tilemap.h"

// Where nothing is drawn. Its kind is the last, which a game's table leaves as empty space.
#define LEVEL_EMPTY TILE_KIND_MASK

// The bank starts with one for each level. Their tiles follow, by rows.
typedef struct {
    uint32_t tiles_at;
    uint16_t width, height;
} Level;

// Levels count from 0, in order of their files' names.
Level level_open(int number);

void level_paint(const Level *level, Tile tiles[CHUNK_TILES], int chunk_x, int chunk_y);

// Finds the first such tile, from the top left. It reads the whole level, so call it seldom.
bool level_find(const Level *level, Tile tile, int *x, int *y);
