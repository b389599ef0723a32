// Water or lava that has been let out. Its head falls, runs to the nearest edge and falls again,
// until it finds a basin: a row of open tiles with a wall at each end. It fills that a row at a
// time, and whatever the basin cannot hold soaks away.
#pragma once

#include "content/define.h"

// Starts one in an open tile. If the pool is full, the liquid soaks away.
void gush_start(Game *game, int x, int y, Spill spill);
