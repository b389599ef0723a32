// Things with TRAIT_SOLID: blocks that can be stood on and pushed, and that fall and crush. Each is
// listed in the terrain beside the lifts, so every body meets it as it would a crusher.
//
// Only a player pushes one, and none is put where it could block the way. If the terrain's list is
// full, the rest are not solid for that tick.
#pragma once

#include "game/sim/game.h"

// Moves the blocks, and lists them. Call it after the lifts are listed, and before anything moves.
void solids_step(Game *game);

// True if a block in this tile can be jumped over and pushed either way, on ground that lasts.
bool solid_has_room(const Game *game, int x, int y);
