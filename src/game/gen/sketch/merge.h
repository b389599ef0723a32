// Merges single cells into rooms of several. Rows of single cells leave
// straight bands of rock between them, which would give the grid away.
#pragma once

#include "game/gen/sketch/sketch.h"

// Raises a room of this size somewhere over a dug cell. It takes in only cells
// that are joined to each other already, so it makes no short cut.
bool merge_at(FloorPlan *plan, Site site, int columns, int rows, Role role);
