// Lengths and speeds in 1/256 of a pixel. The simulation has no floats, so it
// gives the same bits on every machine and compiler.
#pragma once

#include "engine/util.h"

typedef int32_t Fixed;

#define TICKS_PER_SECOND 60

#define FIXED_SHIFT 8
#define FIXED_EPSILON 1
#define FIXED(pixels) ((pixels) * (1 << FIXED_SHIFT))
#define FIXED_RATIO(numerator, denominator) (FIXED(numerator) / (denominator))

_Static_assert(-3 >> 1 == -2, "shifting right must round down");

// The pixel that contains `value`.
static inline int fixed_floor(Fixed value) {
    return value >> FIXED_SHIFT;
}
