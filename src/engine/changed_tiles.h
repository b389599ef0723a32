// One bit for every tile of the largest floor, so this record cannot fill up.
// On rock a mark means "dug away"; on a slot it means "what woke here is not
// at home". With the seed, that is all it takes to paint a chunk again.
#pragma once

#include "engine/tilemap.h"

typedef struct {
    uint32_t rows[FLOOR_MAX_HEIGHT][CHUNK_COLUMNS]; // a word is one row of one chunk
} ChangedTiles;

static inline bool changed_tiles_get(const ChangedTiles *marks, int x, int y) {
    return marks->rows[y][x >> CHUNK_SHIFT] >> (x % CHUNK_SIDE) & 1;
}

static inline void changed_tiles_set(ChangedTiles *marks, int x, int y) {
    marks->rows[y][x >> CHUNK_SHIFT] |= 1U << (x % CHUNK_SIDE);
}

static inline void changed_tiles_clear(ChangedTiles *marks, int x, int y) {
    marks->rows[y][x >> CHUNK_SHIFT] &= ~(1U << (x % CHUNK_SIDE));
}
