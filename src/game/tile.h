// What a floor is made of. A tile is one byte: a kind, and whether it lies
// under water or lava. What a kind does comes from a table; how it looks is
// chosen when drawing.
#pragma once

#include "engine/box.h"
#include "engine/fixed.h"

#define TILE_PX 16
#define TILE_SHIFT (FIXED_SHIFT + 4)
#define TILE_SIZE FIXED(TILE_PX)

typedef uint8_t Tile;

typedef enum {
    TILE_BEDROCK, // the floor's rim and all beyond it; nothing breaks it
    TILE_ROCK,
    TILE_ROCK_GOLD, // rock that shows what a blast would free
    TILE_ROCK_GEM,
    TILE_MASONRY,
    TILE_ICE,
    TILE_CRUMBLING,  // gives way soon after it is stood on
    TILE_CRACKED,    // a false wall; the whip breaks it
    TILE_DART_LEFT,  // a block that fires one dart to its left
    TILE_DART_RIGHT, // the same, to its right
    TILE_HOUSING,    // the block that a crusher comes out of
    TILE_GATE_1,     // each gate opens to the key of the same number
    TILE_GATE_2,
    TILE_GATE_3,      // its "key" is a switch
    TILE_SLOPE_RIGHT, // the ground rises toward the right
    TILE_SLOPE_LEFT,
    TILE_AIR,
    TILE_PLANK,
    TILE_LADDER,
    TILE_LADDER_TOP, // a ladder that can also be stood on
    TILE_SPIKES,
    TILE_ENTRANCE,
    TILE_EXIT,
    TILE_CHECKPOINT,
    TILE_SIGN, // its words come from plan_sign_text
    TILE_TORCH,
    TILE_PROP,  // background: a pit prop or pillar, which may stack
    TILE_DECOR, // background: a small ornament standing on, or hanging from, the rock
    TILE_TRACK, // background: the rail that a lift runs along
    // Slots are air in which the simulation wakes something. They stay after it has gone.
    TILE_SLOT_DART_LEFT, // in front of a dart block; unmarked while it is loaded
    TILE_SLOT_DART_RIGHT,
    TILE_SLOT_WALKER,
    TILE_SLOT_FLYER,
    TILE_SLOT_TREASURE,
    TILE_SLOT_LOOSE, // something to throw
    TILE_SLOT_CHEST,
    TILE_SLOT_IDOL, // drawn as the idol's low altar
    TILE_SLOT_KEY_1,
    TILE_SLOT_KEY_2,
    TILE_SLOT_SWITCH,
    TILE_SLOT_HEALING,
    TILE_SLOT_SUPPLIES,
    TILE_KIND_COUNT
} TileKind;

#define TILE_FIRST_SLOT TILE_SLOT_DART_LEFT

// Collision layers. The two liquids are bits of the tile itself.
enum {
    TILE_SOLID = 1 << 0,
    TILE_ONE_WAY = 1 << 1,
    TILE_SLOPE = 1 << 2,
    TILE_CLIMBABLE = 1 << 3,
    TILE_HAZARD = 1 << 4,
    TILE_SLIPPERY = 1 << 5,
    TILE_LAVA = 1 << 6,
    TILE_WATER = 1 << 7,

    TILE_LIQUID = TILE_LAVA | TILE_WATER,
    TILE_BLOCKING = TILE_SOLID | TILE_SLOPE,
    TILE_SUPPORT = TILE_BLOCKING | TILE_ONE_WAY,
};

#define TILE_KIND_MASK 0x3F
_Static_assert(TILE_KIND_COUNT <= TILE_KIND_MASK + 1, "kinds would run into the liquid bits");

// What a kind is besides its layers.
enum {
    TILE_BLASTABLE = 1 << 0,
    TILE_REMOVABLE = 1 << 1, // becomes air when its mark is set; true of all blastable kinds
};

typedef struct {
    uint8_t layers, traits;
} TileDef;

extern const TileDef tile_defs[TILE_KIND_MASK + 1];

static inline TileKind tile_kind(Tile tile) {
    return (TileKind)(tile & TILE_KIND_MASK);
}

static inline unsigned tile_layers(Tile tile) {
    return tile_defs[tile & TILE_KIND_MASK].layers | (tile & (unsigned)TILE_LIQUID);
}

static inline unsigned tile_traits(Tile tile) {
    return tile_defs[tile & TILE_KIND_MASK].traits;
}

static inline bool tile_is_slot(Tile tile) {
    return tile_kind(tile) >= TILE_FIRST_SLOT;
}

// What is left of a tile whose mark is set.
static inline Tile tile_when_marked(Tile tile) {
    return tile_traits(tile) & TILE_REMOVABLE ? (Tile)(TILE_AIR | (tile & TILE_LIQUID)) : tile;
}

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
