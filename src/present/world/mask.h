// A bit for each cell of a small grid, usually a pane's tiles. With one, a layer finds the few
// tiles that concern it, or covers many with one draw, without asking about each in turn.
#pragma once

#include "engine/world/tilemap.h"
#include "game/tile.h"

#define MASK_MAX_COLUMNS 63
#define MASK_MAX_ROWS 36

typedef struct {
    Box cells;                    // the grid, which must fit the limits above
    uint64_t rows[MASK_MAX_ROWS]; // from its top; bit 0 is its left edge
} Mask;

#define KIND_BIT(kind) ((uint64_t)1 << (kind))

// A KIND_BIT for each TileKind that has any of these layers.
uint64_t mask_kinds_with(unsigned layers);

// Marks the tiles of a box that are of one of `kinds` or lie under one of `liquids`. Those
// outside the floor are left clear.
void mask_from_tiles(Mask *mask, const TileMap *map, Box tiles, uint64_t kinds, unsigned liquids);

static inline bool mask_has(const Mask *mask, int x, int y) {
    return mask->rows[y - mask->cells.top] >> (x - mask->cells.left) & 1;
}

// Visits the marked cells by rows: for (MaskCell at = {0}; mask_next_cell(mask, &at);)
typedef struct {
    int x, y;
    int rows_read;
    uint64_t unvisited;
} MaskCell;

static inline bool mask_next_cell(const Mask *mask, MaskCell *at) {
    while (!at->unvisited) {
        at->y = mask->cells.top + at->rows_read;
        if (at->y >= mask->cells.bottom) {
            return false;
        }
        at->unvisited = mask->rows[at->rows_read++];
    }
    at->x = mask->cells.left + __builtin_ctzll(at->unvisited);
    at->unvisited &= at->unvisited - 1;
    return true;
}

// Clears the first run of marked cells, with the rows below that repeat it exactly, and gives them
// as a box of cells. `box` starts as the mask's `cells`. Returns false once the mask is empty.
bool mask_take_box(Mask *mask, Box *box);

// Clears each cell that has a clear neighbour, or is on the grid's edge.
void mask_erode(Mask *mask, bool diagonally);
