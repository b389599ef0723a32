// Smooth noise along a line.
#pragma once

#include "engine/hash.h"

// Starts as just a seed, and remembers the two values that it is between.
typedef struct {
    uint32_t seed;
    int knot, from, to;
} Noise;

// From 0 to 255, with a new value every 8 steps. `at` is not negative.
static inline int noise_at(Noise *noise, int at) {
    if (at / 8 + 1 != noise->knot) {
        noise->knot = at / 8 + 1;
        noise->from = (int)(hash_mix(noise->seed, (uint32_t)noise->knot) >> 24);
        noise->to = (int)(hash_mix(noise->seed, (uint32_t)noise->knot + 1) >> 24);
    }
    static const uint8_t ease[8] = {0, 3, 10, 20, 32, 44, 54, 61};
    return noise->from + (noise->to - noise->from) * ease[at % 8] / 64;
}
