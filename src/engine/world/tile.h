// What a map is made of. A tile is one byte. Its low TILE_KIND_BITS are its kind, and the game's
// own table says what each kind does. How it looks is no concern of the engine's.
//
//     #include "engine/world/tile.h"
//
//     enum { WALL, AIR, PLANK, RAMP_UP, RAMP_DOWN, LADDER, NEST };
//     enum { CLIMBABLE = TILE_FIRST_GAME_LAYER };
//
//     const TileDef my_tiles[TILE_MAX_KINDS] = {
//         [WALL] = {.layers = TILE_SOLID},
//         [PLANK] = {.layers = TILE_ONE_WAY},
//         [RAMP_UP] = {.layers = TILE_SLOPE},
//         [RAMP_DOWN] = {.layers = TILE_SLOPE, .traits = TILE_RISES_LEFT},
//         [LADDER] = {.layers = CLIMBABLE},
//         [NEST] = {.traits = TILE_IS_SLOT},
//     };
//
// A kind with no row is empty space. Any bits above the kind are layers of that one tile, so that a
// ladder, say, can be under water without being another kind.
#pragma once

#include "engine/box.h"
#include "engine/config.h"
#include "engine/fixed.h"

typedef uint8_t Tile;

#define TILE_MAX_KINDS (1 << TILE_KIND_BITS)
#define TILE_KIND_MASK (TILE_MAX_KINDS - 1)

// Everything beyond the map's edge reads as this, so kind 0 is usually a wall.
#define TILE_OUTSIDE 0

// Collision layers: what a body meets.
enum {
    TILE_SOLID = 1 << 0,
    TILE_ONE_WAY = 1 << 1, // holds only what comes from above
    TILE_SLOPE = 1 << 2,   // a solid triangle; the ground rises toward the right
    TILE_HAZARD = 1 << 3,  // spikes: see body_fell_on_spikes()
    TILE_FIRST_GAME_LAYER = 1 << 4,

    TILE_BLOCKING = TILE_SOLID | TILE_SLOPE,
    TILE_SUPPORT = TILE_BLOCKING | TILE_ONE_WAY,
};

// Traits: whatever else is true of a kind.
enum {
    TILE_RISES_LEFT = 1 << 0, // a slope that goes the other way
    TILE_IS_SLOT = 1 << 1,    // a spawn point: see entities/waking.h
    TILE_FIRST_GAME_TRAIT = 1 << 2,
};

typedef struct {
    uint8_t layers, traits;
} TileDef;

_Static_assert(TILE_KIND_BITS >= 4 && TILE_KIND_BITS <= 8, "the low four layers are the engine's");

static inline unsigned tile_layers_in(const TileDef defs[TILE_MAX_KINDS], Tile tile) {
    return defs[tile & TILE_KIND_MASK].layers | (tile & ~(unsigned)TILE_KIND_MASK);
}

static inline unsigned tile_traits_in(const TileDef defs[TILE_MAX_KINDS], Tile tile) {
    return defs[tile & TILE_KIND_MASK].traits;
}

// --- Between positions and columns or rows ---

#define TILE_PX (1 << TILE_PX_SHIFT)
#define TILE_SHIFT (FIXED_SHIFT + TILE_PX_SHIFT)
#define TILE_SIZE FIXED(TILE_PX)

_Static_assert(TILE_PX >= 8 && TILE_PX <= 64, "a body's speed is 16 bits, and its step 3 pixels");

static inline int tile_containing(Fixed position) {
    return position >> TILE_SHIFT;
}

static inline Fixed tile_start(int index) {
    return index * TILE_SIZE;
}

static inline Fixed tile_middle(int index) {
    return index * TILE_SIZE + TILE_SIZE / 2;
}

static inline Box tile_box(int x, int y) {
    return (Box){tile_start(x), tile_start(y), tile_start(x + 1), tile_start(y + 1)};
}
