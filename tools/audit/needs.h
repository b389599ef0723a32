// Which tool it takes to get to each tile of a floor. It plays the prover's macros forward from the
// entrance, and gives the player the benefit of every doubt: gates and false walls are open,
// crumbling tiles and the tracks of lifts are planks, they can dive to any depth, and whatever they
// pass within a tile of, to either side, is theirs, even on a leap that ends badly.
#pragma once

#include "tools/audit/whole_floor.h"

typedef enum {
    NEED_NOTHING,
    NEED_ROPE, // open tiles lead there, but no jump does; gear may do instead
    NEED_BOMB, // or a pick
} Need;

// Returns a Need for each tile, by rows. NEED_ROPE is exact only where there is loot.
uint8_t *needs_find(const WholeFloor *floor);

static inline bool tile_holds_loot(Tile tile) {
    const TileKind kind = tile_kind(tile);
    return kind == TILE_SLOT_TREASURE || kind == TILE_SLOT_CHEST || kind == TILE_SLOT_PRIZE ||
           kind == TILE_SLOT_IDOL;
}
