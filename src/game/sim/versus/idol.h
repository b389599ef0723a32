// Hold the idol. It is taken by touch and dropped at any blow, and a side wins by holding it for
// long enough in all.
#pragma once

#include "game/sim/game.h"

// How long that is. It runs down to nothing in sudden death, so the side in the lead wins.
int idol_goal_ticks(const Game *game);

// One tick. Returns the side that has won, or NO_SIDE.
int idol_step(Game *game);
