// The inside of the rock: one seamless pattern, which darkens with
// distance from open space, so that open space stands out.
#pragma once

#include "present/scene.h"

LayerDrawer rock_fill_draw;

// About how a tile of rock is tinted, for what is set in it.
Tint rock_fill_tint_at(const Scene *scene, int x, int y);
