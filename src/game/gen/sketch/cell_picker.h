// Picks cells from a set at random, each at most once.
#pragma once

#include "game/gen/dice.h"
#include "game/gen/sketch/sketch.h"

typedef struct {
    CellRow *cells; // the caller's; each one picked is taken out
    int left;
} CellPicker;

static inline int cell_row_count(CellRow cells) {
    int count = 0;
    for (; cells; cells &= cells - 1) {
        count++;
    }
    return count;
}

static inline CellPicker picker_start(CellRow *cells, int rows) {
    CellPicker picker = {.cells = cells};
    for (int y = 0; y < rows; y++) {
        picker.left += cell_row_count(cells[y]);
    }
    return picker;
}

// At least one must be left.
static inline Site picker_next(CellPicker *picker) {
    int skip = random_range(0, picker->left--);
    for (int y = 0;; y++) {
        for (CellRow cells = picker->cells[y]; cells; cells &= cells - 1) {
            if (skip-- == 0) {
                picker->cells[y] ^= cells & -cells;
                return (Site){__builtin_ctz(cells), y};
            }
        }
    }
}
