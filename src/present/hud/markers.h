// In a party, each player's number: over their head or, if they are out of sight, at the pane's
// edge with an arrow toward them.
#pragma once

#include "present/scene.h"

LayerDrawer markers_draw;

// True if a number over someone's head is in this box of the floor.
bool markers_overlap(const Game *game, Box box);
