// What the party has seen: the map of this floor, and the kinds met on this run.
#pragma once

#include "sim/thing.h"

typedef struct Game Game;

// It starts all zero on each run.
typedef struct {
    uint8_t unused[8];
} Chart;

// As a floor's play begins, and on each tick of it.
void chart_begin(Game *game);
void chart_step(Game *game);
