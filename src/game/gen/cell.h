// Turns one cell of a room into tiles.
#pragma once

#include "game/gen/plan.h"

typedef struct {
    // Runs and rows of blocks are stamped with wide stores, and the last may spill over.
    Tile tiles[CELL_TILES + CELL_MAX_RUN];
} Cell;

// Stamps the template's runs, seals its ports, and then lays its coins, blocks, slots
// and spot. `column` and `row` are in the floor, and hold a room.
void cell_paint(Cell *cell, const FloorPlan *plan, int column, int row);
