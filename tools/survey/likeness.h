// Whether a player would know a cell again. Only its shape counts: stone of any kind, slopes,
// planks, ladders, spikes and liquid, but no slot or ornament.
#pragma once

#include "tools/audit/whole_floor.h"

// Two cells are alike if no more tiles than this differ, either way round. A tile that differs
// alone, with no other beside it, is noise and is not counted.
#define LIKENESS_TILES 4

#define SHAPE_BITS 3

typedef struct {
    uint64_t planes[2][SHAPE_BITS]; // the top and bottom halves: a bit of each tile's shape
} CellShape;

CellShape cell_shape(const WholeFloor *floor, int column, int row, bool mirrored);

bool cell_shape_is_solid(const CellShape *shape);
bool cell_shapes_are_alike(const CellShape *a, const CellShape *b);
