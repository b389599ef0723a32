// Every change to a floor's tiles. Each goes to the record of changed tiles, which
// lasts, as well as to the chunk in memory, which does not. For water and lava, see liquids.h.
#pragma once

#include "game/sim/game.h"

// True of the stage of a boss's arena, of all of a Versus arena, and of the tile under a door or a
// checkpoint.
bool dig_is_footing(const Game *game, int x, int y);

// Breaks a tile if blasts can, frees what was in it, and lets out any pool
// that it held. It and its neighbours must be resident. Returns true if it broke.
// Footing never does.
// The liquid pours out only if someone is to blame, and otherwise soaks away.
bool dig_tile(Game *game, int x, int y, Blame blame);

// Breaks a tile of an arena's stage, if it is one of the weak ones, and near a player.
bool dig_stage(Game *game, int x);

// Opens the gates near a box, in Fixed, for which the party has keys.
void dig_unlock_gates(Game *game, Box near);

// Breaks any false wall in a box that a blow from `source` can reach.
void dig_break_false_walls(Game *game, Box source, Box blow);
