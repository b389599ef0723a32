#pragma once

#include "game/sim/game.h"

// Starts a stone falling from the roof over a pair of feet, if the roof is near enough to see.
void rockfall_start(Game *game, Fixed x, Fixed y);
