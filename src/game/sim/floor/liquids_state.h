// What play has done to a floor's water and lava. It starts all zero. See liquids.h.
#pragma once

#include "game/gen/plan.h"

// One row of a basin that has been filled.
typedef struct {
    uint16_t x, y;
    uint8_t width;
    uint8_t filling; // TILE_WATER, TILE_LAVA, or TILE_ROCK for lava that has been quenched
} Puddle;

#define MAX_PUDDLES 39 // when full, whatever else is spilt soaks away

typedef struct {
    uint8_t drained_rows[MAX_POOLS]; // that each of the plan's pools has lost through holes
    uint8_t quenched[MAX_POOLS / 8]; // a bit for each whose lava has turned to rock
    Puddle puddles[MAX_PUDDLES];     // the oldest first
    uint16_t puddle_count;
} Liquids;
