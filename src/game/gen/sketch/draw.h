// Draws cells from a set at random, each at most once.
#pragma once

#include "game/gen/dice.h"
#include "game/gen/sketch/sketch.h"

typedef struct {
    CellRow *cells; // the caller's; each one drawn is taken out
    int left;
} Draw;

static inline int cell_row_count(CellRow cells) {
    int count = 0;
    for (; cells; cells &= cells - 1) {
        count++;
    }
    return count;
}

static inline Draw draw_start(CellRow *cells, int rows) {
    Draw draw = {.cells = cells};
    for (int y = 0; y < rows; y++) {
        draw.left += cell_row_count(cells[y]);
    }
    return draw;
}

// At least one must be left.
static inline Site draw_next(Draw *draw) {
    int skip = random_range(0, draw->left--);
    for (int y = 0;; y++) {
        for (CellRow cells = draw->cells[y]; cells; cells &= cells - 1) {
            if (skip-- == 0) {
                draw->cells[y] ^= cells & -cells;
                return (Site){__builtin_ctz(cells), y};
            }
        }
    }
}
