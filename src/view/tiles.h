// Every tile but rock and liquid, and the lifts.
#pragma once

#include "view/scene.h"

LayerPainter tiles_paint_scenery;  // what stands against the back wall
LayerPainter tiles_paint_settings; // the block round treasure that is buried among blocks
LayerPainter tiles_paint_fittings; // what can be touched: blocks, planks, ladders, spikes, lifts

// True of what is built of blocks. Slopes on it, and treasure in it, are drawn to match.
static inline bool tiles_is_block(TileKind kind) {
    return kind == TILE_MASONRY || kind == TILE_ICE;
}
