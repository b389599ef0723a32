// What becomes of a port that is not opened. The painter and the room compiler
// both use this, so the room that is proven is the room that is painted.
// Each function takes tiles whose rows are `stride` apart.
#pragma once

#include "game/gen/room_format.h"

static inline bool seal_is_landing(const Tile *tile, int stride) {
    return (tile_layers(*tile) & TILE_SUPPORT) && !(tile_layers(tile[-stride]) & TILE_BLOCKING);
}

// True if there is somewhere to stand, level with a rung and at most a hop away.
static inline bool seal_rung_is_useful(const Tile *rung, int stride) {
    return seal_is_landing(rung - 1, stride) || seal_is_landing(rung + 1, stride) ||
           seal_is_landing(rung - 2, stride) || seal_is_landing(rung + 2, stride);
}

// Takes rungs away from the roof down, until one is useful or in the cell's last row. A rung
// that would be left by itself becomes a plank.
static inline void seal_shorten_ladder(Tile *rung, int stride) {
    for (int row = 1; tile_kind(*rung) == TILE_LADDER; row++, rung += stride) {
        const Tile liquid = *rung & TILE_LIQUID;
        const bool last = row == CELL_HEIGHT - 1;
        if (last || seal_rung_is_useful(rung, stride)) {
            const bool alone = !last && tile_kind(rung[stride]) != TILE_LADDER;
            *rung = (alone ? TILE_PLANK : TILE_LADDER_TOP) | liquid;
            return;
        }
        *rung = TILE_AIR | liquid;
    }
}

// Fills a lane of the cell whose corner is `cell` with rock, and leaves no ladder leading up to it.
static inline void seal_port(Tile *cell, int stride, Side side, int lane) {
    const Box box = port_tiles(side, lane);
    Tile *tile = &cell[box.top * stride + box.left];
    const int step = side < SIDE_LEFT ? 1 : stride;
    tile[0] = tile[step] = tile[2 * step] = TILE_ROCK;
    if (side >= SIDE_LEFT && lane == 1) { // the one sort of lane with four tiles
        tile[3 * step] = TILE_ROCK;
    }
    if (side == SIDE_TOP) {
        seal_shorten_ladder(&cell[stride + (box.left + box.right) / 2], stride);
    }
}
