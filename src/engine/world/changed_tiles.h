// What play has done to the map, so that a chunk which was dropped can be painted again as it was
// left. It is one bit for every tile of the largest map, and so it cannot fill up.
//
// On a slot, the bit means "its entity has left this slot", and entities/waking.h looks after it.
// On any other tile the game chooses the meaning, such as "dug away":
//
//     #include "engine/world/changed_tiles.h"
//
//     enum { WALL, AIR };
//
//     void dig(TileMap *map, ChangedTiles *changed, int x, int y) {
//         tilemap_set(map, x, y, AIR);      // for now
//         changed_tiles_set(changed, x, y); // for when it is painted again
//     }
//
//     Tile paint_wall(const ChangedTiles *changed, int x, int y) {
//         return changed_tiles_get(changed, x, y) ? AIR : WALL;
//     }
#pragma once

#include "engine/world/tilemap.h"

// Starts all zero. It covers whole chunks, so painting need not stop at the map's edge.
typedef struct {
    uint32_t rows[CHUNK_ROWS * CHUNK_SIDE][(CHUNK_COLUMNS * CHUNK_SIDE + 31) / 32];
} ChangedTiles;

static inline bool changed_tiles_get(const ChangedTiles *changed, int x, int y) {
    return changed->rows[y][x >> 5] >> (x & 31) & 1;
}

static inline void changed_tiles_set(ChangedTiles *changed, int x, int y) {
    changed->rows[y][x >> 5] |= 1U << (x & 31);
}

static inline void changed_tiles_clear(ChangedTiles *changed, int x, int y) {
    changed->rows[y][x >> 5] &= ~(1U << (x & 31));
}
