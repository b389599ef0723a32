// A floor's time limit. It only counts down and tolls: what happens at 0 is up to the content.
#pragma once

#include "game/sim/game.h"

#define CLOCK_LEAST_TICKS (150 * TICKS_PER_SECOND)
#define CLOCK_WARNING_TICKS (30 * TICKS_PER_SECOND) // it tolls from here on

// What the length of the floor's path earns.
int clock_usual_ticks(const FloorPlan *plan);

// A floor event may cut that, but never below CLOCK_LEAST_TICKS. Calm, arenas and the tutorial have
// none. In caves it is not `running`, and only drives the collapse: see descent.h.
void clock_begin(Game *game);
void clock_step(Game *game);
