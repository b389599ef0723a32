// Shows that a player cannot get stuck. It works on a room or a whole floor.
//
// A player *may get into* any resting place that open tiles join to a way in,
// however high or far: no jump, bounce or knock can do more. A player *can get
// to* a goal if a chain of macros, played on the real mover, leads there
// unharmed. A proof is that the first set lies inside the second.
//
// Nothing that changes may be relied on. A macro fails if it touches a
// crumbling tile, which counts as air for getting in. Decks are left out, and
// crushers are for crossing.h.
#pragma once

#include "tools/prove/moves.h"

typedef struct Prover Prover;

Prover *prover_new(int width, int height);
void prover_free(Prover *prover);

// Sets the tiles, by rows, and forgets all ways in and the last search.
void prover_set_tiles(Prover *prover, const Tile *tiles);

// Adds a way in.
void prover_enter(Prover *prover, int x, int y);
bool prover_may_enter(const Prover *prover, int x, int y);

// Searches for ways to rest in a tile of `goal`. Returns true if there is one
// from every place in `from` that a player may get into; else gives such a place.
bool prover_all_reach(Prover *prover, Box from, Box goal, Place *stuck);

// The same between two lists of places' numbers: each start must have a way to one of the ends.
// It looks for ways only among the places in `within`, which must hold the starts.
bool prover_connects(Prover *prover, const GArray *starts, const GArray *ends, Box within,
                     Place *stuck);

// From now on, searches use only the moves that the rule allows.
typedef bool MoveRule(Reliance reliance, const void *data);
void prover_set_rule(Prover *prover, MoveRule *rule, const void *data);

// After a search: how many macros lead from a place to the goal, or -1 if none
// were found; and the first of them.
int prover_distance(const Prover *prover, Place place, int *macro);

// After a search: the first move from a numbered place. NULL in the goal, or if there is no way.
const Move *prover_first_move(const Prover *prover, int place);

Ground *prover_ground(Prover *prover);

// The tiles as macros meet them.
const Terrain *prover_terrain(const Prover *prover);
