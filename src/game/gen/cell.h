// Turns one cell of a room into tiles.
#pragma once

#include "game/gen/plan.h"

typedef struct {
    // Runs are stamped CELL_MAX_RUN tiles at a time, and the last may spill over.
    Tile tiles[CELL_TILES + CELL_MAX_RUN];
} Cell;

// Stamps the template's runs, then patches in its chance tiles, blocks, slots,
// spot and sealed ports. `column` and `row` are in the floor, and hold a room.
void cell_paint(Cell *cell, const FloorPlan *plan, int column, int row);
