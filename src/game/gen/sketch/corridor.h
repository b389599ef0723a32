// Digs shortest ways between cells. Only the landmark is ever in the way, and
// it can be crossed from side to side, so there is a way between any two cells.
#pragma once

#include "game/gen/sketch/sketch.h"

typedef struct {
    Role role;     // of the cells that it digs
    LinkKind kind; // onward means from its start to its end
    bool slanting; // keeps near the straight line; otherwise it goes across, then up or down
} Corridor;

// Digs and joins each cell of the way. It leaves `within` only if it has to.
void corridor_dig(FloorPlan *plan, Site from, Site to, Box within, Corridor corridor);

// The same, between the nearest cells of two boxes that are dug already.
void corridor_join(FloorPlan *plan, Box from, Box to, Box within, Corridor corridor);

// How many cells lie between two boxes; -1 if they overlap. Corners that touch are 1 apart.
int corridor_length(Box a, Box b);

// For each side, the cells of row `y` whose neighbour there is one of `cells` and not walled off.
static inline void corridor_neighbours(const Sketch *sketch, const CellRow cells[SKETCH_ROWS],
                                       int y, CellRow beside[SIDE_COUNT]) {
    beside[SIDE_TOP] = y > 0 ? cells[y - 1] & ~sketch->wall_below[y - 1] : 0;
    beside[SIDE_BOTTOM] = y + 1 < SKETCH_ROWS ? cells[y + 1] & ~sketch->wall_below[y] : 0;
    beside[SIDE_LEFT] = (cells[y] & ~sketch->wall_right[y]) << 1;
    beside[SIDE_RIGHT] = cells[y] >> 1 & ~sketch->wall_right[y];
}

// A side by which a site has such a neighbour, `choice` if it can. There must be one.
Side corridor_side_toward(const Sketch *sketch, const CellRow cells[SKETCH_ROWS], Site site,
                          Side choice);
