// Places things for which the floor has no slot. Call these from a feature's `on_floor_start`.
#pragma once

#include "game/sim/game.h"

// Stands a thing in a tile. It is asleep unless a player is near.
void spots_put(Game *game, ThingKind kind, int x, int y);

// Every room has a spot, a tile that is proven to be reachable. This puts a thing on one that is
// not in use, in a side room if it can; with none left, as on an authored floor, it does nothing.
// The choice goes by the seed and `salt`, any number that the caller keeps to.
void spots_settle(Game *game, ThingKind kind, uint32_t salt);
