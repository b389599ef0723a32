// Fire in the tiles. A flame is a thing that sits on one tile for a while, lights whatever is near,
// and then takes its fuel away. Any fire spreads through ropes and webs, but only a fire that a
// player is to blame for burns planks or melts ice.
#pragma once

#include "content/define.h"

#define MOST_FLAMES 24 // awake at once; fire that finds no room tries again, or goes out

// Puts a flame on top of a tile, fuel or not, unless there is one already or it is under water.
void fire_start(Game *game, int x, int y, Blame blame);

// Lights the fuel in an area that fire from `source` can reach.
void fire_spread(Game *game, Box source, Box area, Blame blame);
