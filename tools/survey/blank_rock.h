// How much of a floor is rock with nothing near it.
#pragma once

#include "tools/audit/whole_floor.h"

#define BLANK_ROCK_TILES 3

// Counts the solid tiles that have no open one within BLANK_ROCK_TILES, across or down. A pocket
// that has no slot in it counts as solid.
int blank_rock_count(const WholeFloor *floor);
