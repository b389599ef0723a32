#include "present/world/mask.h"

uint64_t mask_kinds_with(unsigned layers) {
    uint64_t kinds = 0;
    for (int kind = 0; kind < TILE_KIND_COUNT; kind++) {
        kinds |= tile_layers((Tile)kind) & layers ? KIND_BIT(kind) : 0;
    }
    return kinds;
}

void mask_from_tiles(Mask *mask, const TileMap *map, Box tiles, uint64_t kinds, unsigned liquids) {
    CHECK(tiles.right - tiles.left <= MASK_MAX_COLUMNS);
    CHECK(tiles.bottom - tiles.top <= MASK_MAX_ROWS);
    *mask = (Mask){.cells = tiles};
    const Box inside = box_clipped(tiles, tilemap_bounds(map));
    for (int y = inside.top; y < inside.bottom; y++) {
        uint64_t row = 0;
        // From the right, a chunk at a time.
        for (int end = inside.right; end > inside.left;) {
            const int start = int_max((end - 1) / CHUNK_SIDE * CHUNK_SIDE, inside.left);
            const Tile *run = tilemap_run(map, start, y);
            for (int i = end - start - 1; i >= 0; i--) {
                row = row << 1 | (kinds >> tile_kind(run[i]) & 1) | ((run[i] & liquids) != 0);
            }
            end = start;
        }
        mask->rows[y - tiles.top] = row << (inside.left - tiles.left);
    }
}

bool mask_take_box(Mask *mask, Box *box) {
    const int height = mask->cells.bottom - mask->cells.top;
    int top = box->top - mask->cells.top;
    while (top < height && !mask->rows[top]) {
        top++;
    }
    if (top == height) {
        return false;
    }
    // Adding the lowest bit carries through the first run, and clears it.
    const uint64_t row = mask->rows[top];
    const uint64_t run = row & ~(row + (row & -row));
    const uint64_t run_and_sides = run << 1 | run | run >> 1;
    int bottom = top;
    while (bottom < height && (mask->rows[bottom] & run_and_sides) == run) {
        mask->rows[bottom++] &= ~run;
    }
    const int left = mask->cells.left + __builtin_ctzll(run);
    *box = (Box){left, mask->cells.top + top, left + __builtin_popcountll(run),
                 mask->cells.top + bottom};
    return true;
}

void mask_erode(Mask *mask, bool diagonally) {
    uint64_t above = 0;
    for (int y = 0; y < MASK_MAX_ROWS; y++) {
        const uint64_t row = mask->rows[y];
        const uint64_t column = above & row & (y + 1 < MASK_MAX_ROWS ? mask->rows[y + 1] : 0);
        const uint64_t beside = diagonally ? column : row;
        mask->rows[y] = column & beside << 1 & beside >> 1;
        above = row;
    }
}
