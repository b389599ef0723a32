// The proctor is the warden that a full gauge brings.
#pragma once

#include "game/sim/game.h"

// Brings one for a player, unless they have one already or the pool is full.
void proctor_summon(Game *game, const Player *player);
