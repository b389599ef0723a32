// A floor of caves is divided from left to right into regions. Each has the look, creatures and
// rooms of one of the campaign's chapters, but for the landmark's, which is the Abyss's own.
#pragma once

#include "game/gen/caves/chamber.h"

#define REGION_COLUMN_TILES (CHAMBER_CELLS_WIDE * CELL_WIDTH)
_Static_assert(CHAMBER_COLUMNS <= MAX_REGION_COLUMNS, "each column of chambers has a region");

// Fills in the plan's `regions`. The landmark must have been placed.
void regions_choose(FloorPlan *plan);

// Builds a wall of masonry and pillars wherever two regions meet, in the chunk whose corner is at
// any tile. Collision never changes.
void regions_paint_borders(Tile tiles[CHUNK_TILES], const FloorPlan *plan, int left);

// The column of chambers that a column of tiles is in, and the reverse: its first.
static inline int region_column_at(int x) {
    return int_clamp((x - CELL_WIDTH) / REGION_COLUMN_TILES, 0, CHAMBER_COLUMNS - 1);
}

static inline int region_column_left(int column) {
    return chamber_cell_x(column) * CELL_WIDTH;
}

// The first column of tiles past the region that a column is in.
int region_end(const FloorPlan *plan, int x);

// The chapter that a column of tiles takes after, on any kind of floor.
static inline Chapter region_at(const FloorPlan *plan, int x) {
    return plan->spec.builder == BUILDER_CAVES ? plan->regions[region_column_at(x)]
                                               : plan->spec.chapter;
}
