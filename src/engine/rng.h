// The console's random number generator (PCG-XSH-RR), as a value that can live in the state, and so
// be seeded and rolled back. Never draw twice in one expression: compilers differ on which draw
// comes first.
//
//     #include "engine/rng.h"
//
//     int roll_two_dice(Rng *rng) {
//         const int first = rng_range(rng, 1, 7);
//         return first + rng_range(rng, 1, 7);
//     }
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} Rng;

static inline uint32_t rng_next(Rng *rng) {
    const uint64_t old = rng->state;
    rng->state = old * 6364136223846793005U + 1442695040888963407U;
    const uint32_t mixed = (uint32_t)((old ^ (old >> 18)) >> 27);
    const uint32_t turn = (uint32_t)(old >> 59);
    return (mixed >> turn) | (mixed << (-turn & 31));
}

// From `min` up to but not including `max`; `min`, with no draw, if that is empty.
static inline int32_t rng_range(Rng *rng, int32_t min, int32_t max) {
    if (min >= max) {
        return min;
    }
    return (int32_t)((uint32_t)min + rng_next(rng) % ((uint32_t)max - (uint32_t)min));
}
