// Draws water and lava.
#pragma once

#include "present/scene.h"

LayerDrawer liquids_draw_water; // behind what swims, which its dither would wash out
LayerDrawer liquids_draw_lava;  // in front of what sinks
LayerDrawer liquids_draw_surfaces;

// The liquid in a tile that has air above it, or 0.
static inline unsigned liquids_surface_at(const TileMap *map, int x, int y) {
    const unsigned liquid = tilemap_layers(map, x, y) & TILE_LIQUID;
    return liquid && !(tilemap_layers(map, x, y - 1) & (TILE_LIQUID | TILE_SOLID)) ? liquid : 0;
}
