// Turns blocks of frequencies into samples: the inverse modified discrete cosine transform,
// on which packing.h builds. It uses only integers, so every machine gets the same samples.
//
//     mdct_begin(&mdct, sines, samples, length);
//     while (mdct.position < length) {
//         ...                      // put `size` amplitudes in MDCT_BLOCK(&mdct), lowest first
//         mdct_add(&mdct, size);
//     }
//     mdct_end(&mdct);
#pragma once

#include <stdint.h>

#define MDCT_LONGEST 1024     // a block's size is a power of two, from 8 to this
#define MDCT_FRACTION_BITS 10 // of an amplitude, below one unit of a sample

// Angles count this many to a right angle. The table has the sine of each, in 32768ths.
#define MDCT_RIGHT_ANGLE (2 * MDCT_LONGEST)
#define MDCT_SINE_BITS 15
typedef uint16_t MdctSines[MDCT_RIGHT_ANGLE + 1];

typedef struct {
    const uint16_t *sines;
    int16_t *samples;
    int length, position, last_size;
    int32_t values[MDCT_LONGEST / 2 + MDCT_LONGEST]; // the last block's second half, and this block
} Mdct;

#define MDCT_BLOCK(mdct) (&(mdct)->values[MDCT_LONGEST / 2])

void mdct_begin(Mdct *mdct, const uint16_t *sines, int16_t *samples, int length);
void mdct_add(Mdct *mdct, int size);
void mdct_end(Mdct *mdct);

// The cosine transform (DCT-IV) of one block, in place. Doing it twice multiplies by size / 2.
void mdct_transform(const uint16_t *sines, int32_t *values, int size);
