// A seedable generator, for making levels. Seed it before each use.
//
// The console has `random_range` but no `seed_random`, and a cart that imports
// a missing call does not load. So the cart carries the pair itself, with the
// console's generator; -DHOST_RNG=1 imports both for a host that has them.
#pragma once

#include "ffi/import.h"

#include <stdint.h>

#if defined(HOST_RNG) && HOST_RNG
#define RANDOM_IMPORT(name) ZX_IMPORT(name)
#else
#define RANDOM_IMPORT(name)
#endif

RANDOM_IMPORT(seed_random) void seed_random(uint32_t seed);

// From `min` up to but not including `max`; `min`, with no draw, if that is empty.
RANDOM_IMPORT(random_range) int32_t random_range(int32_t min, int32_t max);
