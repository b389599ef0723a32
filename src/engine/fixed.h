// Lengths and speeds in 1/256 of a pixel. With no floats, a simulation gives the same bits on every
// machine and compiler. A Fixed is a plain integer: add and compare them, and multiply or divide
// one by a whole number. It reaches 8 million pixels each way.
//
//     #include "engine/fixed.h"
//
//     int pixel_after_a_second(Fixed x) {
//         const Fixed speed = FIXED_RATIO(3, 2); // a pixel and a half each tick
//         return fixed_floor(x + speed * TICKS_PER_SECOND);
//     }
#pragma once

#include "engine/util.h"

typedef int32_t Fixed;

#define TICKS_PER_SECOND 60

#define FIXED_SHIFT 8
#define FIXED_EPSILON 1 // the smallest step
#define FIXED(pixels) ((pixels) * (1 << FIXED_SHIFT))
#define FIXED_RATIO(numerator, denominator) (FIXED(numerator) / (denominator))

_Static_assert(-3 >> 1 == -2, "shifting right must round down");

// The pixel that contains `value`.
static inline int fixed_floor(Fixed value) {
    return value >> FIXED_SHIFT;
}
