// One tick of every awake thing: its behaviour, then the physics that all share.
#pragma once

#include "game/sim/game.h"

// Until a player stirs, nothing hostile does, for this long after a floor begins.
#define ENEMIES_FROZEN_TICKS (3 * TICKS_PER_SECOND + 10)

void motion_step(Game *game);
