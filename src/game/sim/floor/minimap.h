// What the party has seen: the map of this floor, and the kinds met on this run.
// The game never reads it.
#pragma once

#include "game/sim/things/thing.h"

typedef struct Game Game;

#define MINIMAP_COLUMNS 128
#define MINIMAP_ROWS 64

// A square of the map, as it was when last in sight.
typedef enum { MINIMAP_UNSEEN, MINIMAP_ROCK, MINIMAP_MIXED, MINIMAP_OPEN } MinimapCell;

// A bit for each ThingKind.
typedef struct {
    uint64_t words[MAX_KINDS / 64];
} KindSet;

// It starts all zero on each run.
typedef struct {
    KindSet met;
    uint8_t cells[MINIMAP_ROWS][MINIMAP_COLUMNS / 4]; // two bits for each
} Minimap;

// As a floor's play begins, and on each tick of it.
void minimap_begin(Game *game);
void minimap_step(Game *game);

// The side of a cell: 2 tiles, or 4 on a floor too large for that.
int minimap_cell_tiles(const Game *game);

static inline MinimapCell minimap_at(const Minimap *minimap, int column, int row) {
    return (MinimapCell)(minimap->cells[row][column / 4] >> (column % 4 * 2) & 3);
}

static inline bool kind_set_has(const KindSet *set, int kind) {
    return set->words[kind / 64] >> (kind % 64) & 1;
}

static inline void kind_set_add(KindSet *set, int kind) {
    set->words[kind / 64] |= (uint64_t)1 << (kind % 64);
}
