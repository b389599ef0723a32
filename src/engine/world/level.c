#include "engine/world/level.h"

#include "ffi/rom.h"

Level level_open(int number) {
    Level level;
    rom_read(ROM_ROOMS, (uint32_t)number * sizeof level, &level, sizeof level);
    return level;
}

// Reads a row of one chunk, or as much of it as is inside the level. Returns how much that is.
static int read_run(const Level *level, Tile *tiles, int x, int y) {
    const int count = int_min(CHUNK_SIDE, level->width - x);
    rom_read(ROM_ROOMS, level->tiles_at + (uint32_t)(y * level->width + x), tiles, (uint32_t)count);
    return count;
}

void level_paint(const Level *level, Tile tiles[CHUNK_TILES], int chunk_x, int chunk_y) {
    bytes_fill(tiles, TILE_OUTSIDE, CHUNK_TILES);
    const int top = chunk_y * CHUNK_SIDE;
    for (int y = top; y < int_min(top + CHUNK_SIDE, level->height); y++, tiles += CHUNK_SIDE) {
        read_run(level, tiles, chunk_x * CHUNK_SIDE, y);
    }
}

bool level_find(const Level *level, Tile tile, int *x, int *y) {
    for (int row = 0; row < level->height; row++) {
        for (int left = 0; left < level->width; left += CHUNK_SIDE) {
            Tile run[CHUNK_SIDE];
            for (int i = 0, count = read_run(level, run, left, row); i < count; i++) {
                if (run[i] == tile) {
                    *x = left + i;
                    *y = row;
                    return true;
                }
            }
        }
    }
    return false;
}
