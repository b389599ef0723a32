// For events that come and go by the floor's clock.
#pragma once

#include "game/sim/game.h"

// From `period` down to 1. An event ends each cycle, so that a floor begins with a lull.
static inline int cycle_ticks_left(const Game *game, uint32_t period) {
    return (int)(period - game->floor_ticks % period);
}
