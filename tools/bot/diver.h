// How the bot reaches an exit that a flood has drowned. The prover knows only
// the surface of water, so it leads to the shore, and from there the bot swims.
#pragma once

#include "tools/audit/quest.h"

// For each tile, by rows: 1 at the exit, one more for each tile of water
// between, and 0 if it cannot be swum from. The caller frees it.
int *diver_distances(const Quest *quest, int exit_x, int exit_y);

// Searches for a way from `from` to the exit's water, whose surface is in `row`.
void diver_find_shore(Quest *quest, const int *depths, int row, Place from);

// What to press to swim on; 0 if the mover is not in the exit's water.
unsigned diver_buttons(const Quest *quest, const int *depths, const Mover *mover);
