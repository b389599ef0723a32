// A floor's time. When it has run out, the Curfew comes.
#pragma once

#include "game/sim/game.h"

#define CLOCK_LEAST_TICKS (150 * TICKS_PER_SECOND)
#define CLOCK_WARNING_TICKS (30 * TICKS_PER_SECOND) // it tolls from here on

// Sets the clock from the length of the floor's path. Calm, arenas and the tutorial have none.
void clock_begin(Game *game);
void clock_step(Game *game);

#define ARRIVAL_DISTANCE (16 * TILE_SIZE) // just out of view
bool just_returned(const Game *game);
