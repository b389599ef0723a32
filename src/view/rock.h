// The chapter's own rock. Its inside is one seamless pattern, and a crust is
// laid over each face that meets the air, so a fresh hole looks like any cave.
#pragma once

#include "view/scene.h"

LayerPainter rock_paint_shadow;    // round all that is solid, to lift it from the backdrop
LayerPainter rock_paint_ornaments; // behind the rock: what grows on it and hangs from it
LayerPainter rock_paint_crust;

// True of what is drawn as rock, whatever is buried in it.
static inline bool rock_is(Tile tile) {
    const TileKind kind = tile_kind(tile);
    return kind == TILE_ROCK || kind == TILE_ROCK_GOLD || kind == TILE_ROCK_GEM ||
           kind == TILE_CRACKED;
}
