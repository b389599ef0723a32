// A chunk of cave while it is being carved, as bit columns: one word for each column of
// tiles, with higher bits for higher rows. An addition's carry then runs up
// through air, which finds all that is straight above a floor in one step.
//
// Each step that looks at neighbours spoils the outermost columns and rows, so
// the window is bigger than the chunk, and what is left is the same from any window.
#pragma once

#include "game/gen/caves/passage.h"

#define SMOOTHING_PASSES 2
#define POCKET_WALL 2
#define MARGIN (SMOOTHING_PASSES + POCKET_WALL)
#define WINDOW_COLUMNS (CHUNK_SIDE + 2 * MARGIN)
#define WINDOW_ROWS 64
// The tallest that air may be over its floor, which must be in the window too.
#define MAX_RISE (WINDOW_ROWS - CHUNK_SIDE - 2 * (MARGIN + 1))

#define SILL 2 // rows of rock kept under a floor line

typedef uint64_t Column;

typedef struct {
    const FloorPlan *plan;
    Tile *tiles;
    Box chunk, window;
    Column air[WINDOW_COLUMNS];   // rough at first; in the end, the sealed pockets
    Column open[WINDOW_COLUMNS];  // what must be open; in the end, all that is
    Column reach[WINDOW_COLUMNS]; // where air may join a floor
    Column solid[WINDOW_COLUMNS]; // what smoothing may not open
    Column decks[WINDOW_COLUMNS]; // floor lines, which get planks wherever they are open
} Carving;

// Row `y` and all below it, as far as they are in the window.
static inline Column carving_rows_from(const Carving *carving, int y) {
    const int skipped = int_max(y - carving->window.top, 0);
    return skipped < WINDOW_ROWS ? ~UINT64_C(0) >> skipped : 0;
}

// The rows from `top` to just above `bottom`.
static inline Column carving_rows(const Carving *carving, int top, int bottom) {
    return carving_rows_from(carving, top) & ~carving_rows_from(carving, bottom);
}

static inline void carving_add_box(Carving *carving, Column *layer, Box box) {
    const Column rows = carving_rows(carving, box.top, box.bottom);
    box = box_clipped(box, carving->window);
    for (int x = box.left; x < box.right; x++) {
        layer[x - carving->window.left] |= rows;
    }
}

static inline Tile *carving_tile(const Carving *carving, int x, int y) {
    return &carving->tiles[(y - carving->chunk.top) * CHUNK_SIDE + x - carving->chunk.left];
}

// Lays a tile in a place that is sure to be open, unless something is there already.
static inline void carving_put(const Carving *carving, int x, int y, Tile tile) {
    if (box_contains(carving->chunk, x, y) && *carving_tile(carving, x, y) == TILE_ROCK) {
        *carving_tile(carving, x, y) = tile;
    }
}

// The seeds, and all of `through` that is straight above one with no break.
static inline Column column_flood(Column seeds, Column through) {
    through |= seeds;
    return (((through + seeds) ^ through) & through) | seeds;
}

// One column over a floor line. Smoothing makes the roof out of its frayed top.
void carve_column(Carving *carving, int x, int floor, int roof, int headroom);
void carve_passage(Carving *carving, Passage *passage);
void carve_ladder(Carving *carving, int x, int top, int bottom);
void carve_shaft(Carving *carving, const Room *upper, Hub hub);

// The steps, in order.
void carve_chambers(Carving *carving);  // tunnels, shafts, perches and lakes
void carve_smoothing(Carving *carving); // blobs, smoothing, and the walls of pockets
void carve_dressing(Carving *carving);  // tiles: air, slopes, planks, slots and ornament
