// What a floor is made of. A tile is one byte: a kind, and whether it lies under water or lava.
// What a kind does comes from the table in tile.c; how it looks is chosen when drawing.
#pragma once

#include "engine/world/tilemap.h"

#define FLOOR_MAX_WIDTH MAP_MAX_WIDTH
#define FLOOR_MAX_HEIGHT MAP_MAX_HEIGHT

typedef enum {
    TILE_BEDROCK = TILE_OUTSIDE, // the floor's rim and all beyond it; nothing breaks it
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
    TILE_PROP,     // background: a pit prop or pillar, which may stack
    TILE_DECOR,    // background: a small ornament standing on, or hanging from, the rock
    TILE_TRACK,    // background: the rail that a lift runs along
    TILE_SIGNPOST, // background: it points along the critical path
    TILE_SHELF,    // a shop's plank
    TILE_COUNTER,  // background, as is the next
    TILE_SHOP_SIGN,
    // Slots are air in which the simulation wakes something. They stay after it has gone.
    TILE_SLOT_DART_LEFT, // in front of a dart block; counts as changed once it has fired
    TILE_SLOT_DART_RIGHT,
    TILE_SLOT_WALKER,
    TILE_SLOT_FLYER,
    TILE_SLOT_TREASURE,
    TILE_SLOT_LOOSE, // something to throw
    TILE_SLOT_CHEST,
    TILE_SLOT_PRIZE, // never empty, and worth a rope or a bomb
    TILE_SLOT_IDOL,  // drawn as the idol's low altar
    TILE_SLOT_KEY_1,
    TILE_SLOT_KEY_2,
    TILE_SLOT_SWITCH,
    TILE_SLOT_HEALING,
    TILE_SLOT_SUPPLIES,
    TILE_KIND_COUNT
} TileKind;

#define TILE_FIRST_SLOT TILE_SLOT_DART_LEFT

// Collision layers, after the engine's. The two liquids are bits of the tile itself.
enum {
    TILE_CLIMBABLE = TILE_FIRST_GAME_LAYER << 0,
    TILE_SLIPPERY = TILE_FIRST_GAME_LAYER << 1,
    TILE_LAVA = TILE_FIRST_GAME_LAYER << 2,
    TILE_WATER = TILE_FIRST_GAME_LAYER << 3,

    TILE_LIQUID = TILE_LAVA | TILE_WATER,
};

_Static_assert(TILE_KIND_COUNT <= TILE_MAX_KINDS && !(TILE_LIQUID & TILE_KIND_MASK),
               "kinds would run into the liquid bits");

// Traits, after the engine's.
enum {
    TILE_BLASTABLE = TILE_FIRST_GAME_TRAIT << 0,
    TILE_REMOVABLE = TILE_FIRST_GAME_TRAIT << 1, // air once changed; true of all blastable kinds
    TILE_BURNS = TILE_FIRST_GAME_TRAIT << 2,
    TILE_MELTS = TILE_FIRST_GAME_TRAIT << 3,
};

extern const TileDef tile_defs[TILE_MAX_KINDS];

// Starts a map of these tiles, with no chunk resident.
static inline void tilemap_reset(TileMap *map, int width, int height) {
    tilemap_start(map, width, height, tile_defs);
}

static inline TileKind tile_kind(Tile tile) {
    return (TileKind)(tile & TILE_KIND_MASK);
}

static inline unsigned tile_layers(Tile tile) {
    return tile_layers_in(tile_defs, tile);
}

static inline unsigned tile_traits(Tile tile) {
    return tile_traits_in(tile_defs, tile);
}

static inline bool tile_is_slot(Tile tile) {
    return tile_traits(tile) & TILE_IS_SLOT;
}

// Where players leave a floor, or come back to life.
static inline bool tile_is_doorway(Tile tile) {
    const TileKind kind = tile_kind(tile);
    return kind == TILE_ENTRANCE || kind == TILE_EXIT || kind == TILE_CHECKPOINT;
}

// What is left of a tile whose bit is set in ChangedTiles.
static inline Tile tile_when_marked(Tile tile) {
    return tile_traits(tile) & TILE_REMOVABLE ? (Tile)(TILE_AIR | (tile & TILE_LIQUID)) : tile;
}
