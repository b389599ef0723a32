// What the party has seen: the map of this floor, and the kinds met on this run.
// The game never reads it.
#pragma once

#include "sim/thing.h"

typedef struct Game Game;

#define CHART_COLUMNS 128
#define CHART_ROWS 64

// A square of the map, as it was when last in sight.
typedef enum { CHART_UNSEEN, CHART_ROCK, CHART_MIXED, CHART_OPEN } ChartCell;

// A bit for each ThingKind.
typedef struct {
    uint64_t words[4];
} KindSet;
_Static_assert(THING_KIND_COUNT <= 8 * sizeof(KindSet), "a KindSet cannot hold every kind");

// It starts all zero on each run.
typedef struct {
    KindSet met;
    uint8_t cells[CHART_ROWS][CHART_COLUMNS / 4]; // two bits for each
} Chart;

// As a floor's play begins, and on each tick of it.
void chart_begin(Game *game);
void chart_step(Game *game);

// The side of a cell: 2 tiles, or 4 on a floor too large for that.
int chart_cell_tiles(const Game *game);

static inline ChartCell chart_at(const Chart *chart, int column, int row) {
    return (ChartCell)(chart->cells[row][column / 4] >> (column % 4 * 2) & 3);
}

static inline bool kind_set_has(const KindSet *set, int kind) {
    return set->words[kind / 64] >> (kind % 64) & 1;
}

static inline void kind_set_add(KindSet *set, int kind) {
    set->words[kind / 64] |= (uint64_t)1 << (kind % 64);
}
