#include "ffi/random.h"

#if !(defined(HOST_RNG) && HOST_RNG && defined(__wasm__))
#include "engine/rng.h"

// This is in linear memory, so it is rolled back, and every user seeds it first, so it carries
// nothing over.
static Rng generator;

void seed_random(uint32_t seed) {
    generator.state = seed;
}

int32_t random_range(int32_t min, int32_t max) {
    return rng_range(&generator, min, max);
}
#endif
