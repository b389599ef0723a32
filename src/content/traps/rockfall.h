#pragma once

#include "game/sim/game.h"

// Starts a stone falling from the roof over a pair of feet, if the roof is near enough to see.
void ambush_loosen_roof(Game *game, Fixed x, Fixed y);
