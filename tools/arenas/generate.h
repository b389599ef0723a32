// Makes up an arena's tiles: a floor with a pit or a mound, and tiers of planks and stone above it.
// Many will not do, so the caller tries seeds until enough have been proven.
#pragma once

#include "tools/arenas/arena_file.h"

VersusArena arena_generate(const ArenaFile *file, uint32_t seed);
