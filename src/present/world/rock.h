// Draws the edges of rock. A sprite, called its crust, is laid over each face that meets the air,
// so a freshly dug hole looks like any cave. rock_fill.h draws the inside.
#pragma once

#include "present/scene.h"

LayerDrawer rock_draw_shadow;    // round all that is solid, to lift it from the backdrop
LayerDrawer rock_draw_ornaments; // behind the rock: what grows on it and hangs from it
LayerDrawer rock_draw_crust;

// What is drawn as rock, whatever is buried in it.
#define ROCK_KINDS                                                                                 \
    (KIND_BIT(TILE_ROCK) | KIND_BIT(TILE_ROCK_GOLD) | KIND_BIT(TILE_ROCK_GEM) |                    \
     KIND_BIT(TILE_CRACKED))

static inline bool rock_is(Tile tile) {
    return ROCK_KINDS >> tile_kind(tile) & 1;
}
