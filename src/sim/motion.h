// One tick of every awake thing: its behaviour, then the physics that all share.
#pragma once

#include "sim/game.h"

void motion_step(Game *game);

// The nearest living player within this reach of a thing, or NULL.
const Player *motion_nearest_player(const Game *game, const Thing *thing, Fixed reach_x,
                                    Fixed reach_y);
