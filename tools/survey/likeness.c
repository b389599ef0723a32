#include "tools/survey/likeness.h"

#define HALF_TILES (CELL_TILES / 2)

// In half a cell, the tiles that have another to their right.
#define HAVE_RIGHT_NEIGHBOUR UINT64_C(0x7FF7FF7FF7FF7FF)
_Static_assert(CELL_WIDTH == 12 && CELL_HEIGHT == 10, "that is for this size");

typedef enum { STONE, SLOPE, PLANK, LADDER, SPIKES, LIQUID, OPEN } TileShape;

static TileShape shape_of(Tile tile) {
    static const unsigned layers[OPEN] = {
        [STONE] = TILE_SOLID,      [SLOPE] = TILE_SLOPE,   [PLANK] = TILE_ONE_WAY,
        [LADDER] = TILE_CLIMBABLE, [SPIKES] = TILE_HAZARD, [LIQUID] = TILE_LIQUID};
    TileShape shape = STONE;
    while (shape < OPEN && !(tile_layers(tile) & layers[shape])) {
        shape++;
    }
    return shape;
}

CellShape cell_shape(const WholeFloor *floor, int column, int row, bool mirrored) {
    CellShape cell = {0};
    for (int i = 0; i < CELL_TILES; i++) {
        const int x = mirrored ? CELL_WIDTH - 1 - i % CELL_WIDTH : i % CELL_WIDTH;
        const uint64_t shape = shape_of(
            whole_floor_at(floor, column * CELL_WIDTH + x, row * CELL_HEIGHT + i / CELL_WIDTH));
        for (int bit = 0; bit < SHAPE_BITS; bit++) {
            cell.planes[i / HALF_TILES][bit] |= (shape >> bit & 1) << i % HALF_TILES;
        }
    }
    return cell;
}

bool cell_shape_is_solid(const CellShape *shape) {
    return memcmp(shape, &(CellShape){0}, sizeof *shape) == 0;
}

static bool differs_at(const uint64_t differences[2], int x, int y) {
    const int i = y * CELL_WIDTH + x;
    return box_contains((Box){0, 0, CELL_WIDTH, CELL_HEIGHT}, x, y) &&
           (differences[i / HALF_TILES] >> i % HALF_TILES & 1);
}

static bool is_noise(const uint64_t differences[2], int x, int y) {
    int count = 0;
    for (int i = 0; i < 9; i++) {
        count += differs_at(differences, x + i % 3 - 1, y + i / 3 - 1);
    }
    return count == 1;
}

bool cell_shapes_are_alike(const CellShape *a, const CellShape *b) {
    uint64_t differences[2] = {0};
    for (int i = 0; i < 2 * SHAPE_BITS; i++) {
        differences[i % 2] |= a->planes[i % 2][i / 2] ^ b->planes[i % 2][i / 2];
    }
    // Most cells are told apart by the tiles that differ side by side, which is quick.
    for (int half = 0; half < 2; half++) {
        uint64_t pairs = differences[half] & differences[half] >> 1 & HAVE_RIGHT_NEIGHBOUR;
        for (int i = 1; i < LIKENESS_TILES; i++) {
            pairs &= pairs - 1;
        }
        if (pairs) {
            return false;
        }
    }
    int count = 0;
    for (int half = 0; half < 2; half++) {
        for (uint64_t left = differences[half]; left && count <= LIKENESS_TILES; left &= left - 1) {
            const int i = half * HALF_TILES + __builtin_ctzll(left);
            count += !is_noise(differences, i % CELL_WIDTH, i / CELL_WIDTH);
        }
    }
    return count <= LIKENESS_TILES;
}
