// Draws the lifts, and every tile but rock and liquid.
#pragma once

#include "present/scene.h"

LayerDrawer tiles_draw_scenery;  // what stands against the back wall
LayerDrawer tiles_draw_settings; // the block round treasure that is buried among blocks
LayerDrawer tiles_draw_fittings; // what can be touched: blocks, planks, ladders, spikes, lifts

// True of what is built of blocks. Slopes on it, and treasure in it, are drawn to match.
static inline bool tiles_is_block(TileKind kind) {
    return kind == TILE_MASONRY || kind == TILE_ICE;
}
