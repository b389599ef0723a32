// Cuts samples into blocks and finds the frequencies in each: the reverse of engine/sound/mdct.h.
// Blocks are long where tones hold, and short at an attack, which a long one would smear.
#pragma once

#include "engine/sound/packing.h"

#include <glib.h>

typedef struct {
    int start, halvings;
} Block;

typedef struct {
    GArray *blocks; // of Block, in order
    int length;     // of them all, which may pass the end of the samples
    double *values; // each block's at its start, scaled to have the energy of its samples
} Spectrum;

// The table that engine/sound/mdct.h needs.
const uint16_t *spectrum_sines(void);

// Samples run from -32768 to 32767. The blocks suit values that will be rounded to `step`.
Spectrum spectrum_of(const double *samples, int count, double step);
void spectrum_free(Spectrum *spectrum);

static inline const Block *spectrum_block(const Spectrum *spectrum, guint index) {
    return &g_array_index(spectrum->blocks, Block, index);
}

static inline int block_size(const Block *block) {
    return MDCT_LONGEST >> block->halvings;
}
