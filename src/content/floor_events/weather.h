// The floor events that come and go by the floor's clock. Each is called on every tick of its
// floor, and leaves the first few seconds alone.
#pragma once

#include "game/sim/game.h"

void weather_tremble(Game *game);
void weather_blow(Game *game);
void weather_swarm(Game *game);
