#include "game/tile.h"

#define BREAKS (TILE_BLASTABLE | TILE_REMOVABLE)

// A kind with no row is plain air.
const TileDef tile_defs[TILE_KIND_MASK + 1] = {
    [TILE_BEDROCK] = {.layers = TILE_SOLID},
    [TILE_ROCK] = {.layers = TILE_SOLID, .traits = BREAKS},
    [TILE_ROCK_GOLD] = {.layers = TILE_SOLID, .traits = BREAKS},
    [TILE_ROCK_GEM] = {.layers = TILE_SOLID, .traits = BREAKS},
    [TILE_MASONRY] = {.layers = TILE_SOLID, .traits = BREAKS},
    [TILE_ICE] = {.layers = TILE_SOLID | TILE_SLIPPERY, .traits = BREAKS},
    [TILE_CRUMBLING] = {.layers = TILE_SOLID, .traits = BREAKS},
    [TILE_CRACKED] = {.layers = TILE_SOLID, .traits = BREAKS},
    [TILE_DART_LEFT] = {.layers = TILE_SOLID, .traits = BREAKS},
    [TILE_DART_RIGHT] = {.layers = TILE_SOLID, .traits = BREAKS},
    [TILE_HOUSING] = {.layers = TILE_SOLID},
    [TILE_GATE_1] = {.layers = TILE_SOLID, .traits = TILE_REMOVABLE},
    [TILE_GATE_2] = {.layers = TILE_SOLID, .traits = TILE_REMOVABLE},
    [TILE_GATE_3] = {.layers = TILE_SOLID, .traits = TILE_REMOVABLE},
    [TILE_SLOPE_RIGHT] = {.layers = TILE_SLOPE, .traits = BREAKS},
    [TILE_SLOPE_LEFT] = {.layers = TILE_SLOPE, .traits = BREAKS},
    [TILE_PLANK] = {.layers = TILE_ONE_WAY, .traits = BREAKS},
    [TILE_LADDER] = {.layers = TILE_CLIMBABLE},
    [TILE_LADDER_TOP] = {.layers = TILE_CLIMBABLE | TILE_ONE_WAY},
    [TILE_SPIKES] = {.layers = TILE_HAZARD, .traits = BREAKS},
    [TILE_TORCH] = {.traits = BREAKS},
    [TILE_PROP] = {.traits = BREAKS},
    [TILE_DECOR] = {.traits = BREAKS},
};
