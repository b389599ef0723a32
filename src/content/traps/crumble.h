#pragma once

#include "game/sim/game.h"

// Starts any crumbling tile under a body.
void crumble_under(Game *game, const Body *body);
