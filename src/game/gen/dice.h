// Random numbers for generation. Every stage, room and chunk reseeds from what
// and where it is, so nothing depends on what was generated before it.
#pragma once

#include "engine/hash.h"
#include "ffi/random.h"

typedef enum { DICE_STAGE, DICE_SLOTS, DICE_VEINS } DicePurpose;

static inline void dice_seed(uint32_t floor_seed, DicePurpose purpose, int where) {
    seed_random(hash_mix(floor_seed, (uint32_t)purpose << 24 | (uint32_t)where));
    random_range(0, 2); // the first number hardly depends on a 32-bit seed
}

static inline bool dice_chance(int percent) {
    return random_range(0, 100) < percent;
}

// -1 or 1.
static inline int dice_direction(void) {
    return random_range(0, 2) * 2 - 1;
}

// An order in which to visit each of some things once.
typedef struct {
    uint32_t first, stride, count;
} Shuffle;

#define SHUFFLE_STRIDES 8

static inline Shuffle shuffle_from(uint32_t roll, int count) {
    // Primes above any count, so that none shares a factor with it.
    static const uint16_t strides[SHUFFLE_STRIDES] = {2053, 2207, 2399, 2593,
                                                      2803, 3001, 3299, 3571};
    return (Shuffle){roll / SHUFFLE_STRIDES, strides[roll % SHUFFLE_STRIDES], (uint32_t)count};
}

static inline Shuffle dice_shuffle(int count) {
    return shuffle_from((uint32_t)random_range(0, count * SHUFFLE_STRIDES), count);
}

static inline int shuffle_at(Shuffle shuffle, int turn) {
    return (int)((shuffle.first + (uint32_t)turn * shuffle.stride) % shuffle.count);
}
