// Versus's computer players. They press the same buttons as a person, and see only what is on the
// screen. All that they remember is in the game's state, so they roll back with it.
#pragma once

#include "game/sim/game.h"

// The presses for a seat on this tick.
Input computer_play(const Game *game, Computer *computer, int seat);
