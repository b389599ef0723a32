// Random numbers for generation. Every stage, room and chunk reseeds from what
// and where it is, so nothing depends on what was generated before it.
#pragma once

#include "core/hash.h"
#include "ffi/random.h"

typedef enum { DICE_STAGE, DICE_CHOICE, DICE_SLOTS, DICE_VEINS } DicePurpose;

static inline void dice_seed(uint32_t floor_seed, DicePurpose purpose, int where) {
    seed_random(hash_mix(floor_seed, (uint32_t)purpose << 24 | (uint32_t)where));
    random_range(0, 2); // the first draw hardly depends on a 32-bit seed
}

static inline bool dice_chance(int percent) {
    return random_range(0, 100) < percent;
}

// -1 or 1.
static inline int dice_direction(void) {
    return random_range(0, 2) * 2 - 1;
}
