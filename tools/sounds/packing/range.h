// Writes the range-coded stream that src/engine/sound/bank.c reads.
#pragma once

#include "engine/sound/packing.h"

#include <glib.h>

typedef struct {
    GByteArray *bytes;
    uint64_t low;
    uint32_t range;
} RangeWriter;

// The caller frees `bytes`.
RangeWriter range_new(void);

void range_write_bit(RangeWriter *writer, ClipOdds *odds, bool bit);

// Its magnitude must fit in CLIP_NUMBER_BITS.
void range_write_number(RangeWriter *writer, ClipOdds *odds, int number);

// Writes the last bytes. Nothing can be added after this.
void range_finish(RangeWriter *writer);
