// The macros that have been played, and where each ended. Playing them is nearly the whole cost of
// a proof, so each is kept until a tile near it changes, which makes a room's variants cheap.
#pragma once

#include "tools/prove/ground.h"

#include <glib.h>

#define NO_MOVE (-1)

typedef struct {
    int from, to; // the numbers of places; `to` is NOWHERE if it failed
    int macro;
    int next_into; // the next move that ends where this one does
    Box touched;
    Reliance reliance; // with that of the places at both ends
} Move;

typedef struct {
    GArray *list;     // of Move
    MacroSet *played; // for each place
    int *first_into;  // for each place, the first move that ends there
} Moves;

Moves moves_new(const Ground *ground);
void moves_free(Moves *moves);

static inline Move *moves_at(const Moves *moves, int index) {
    return &g_array_index(moves->list, Move, index);
}

// Plays a macro from a place. Returns the move's index, or NO_MOVE if the macro does not suit it.
int moves_play(Moves *moves, const Ground *ground, int from, int macro);

// Drops every move that a change of these tiles could affect. The rest get new indices.
void moves_forget(Moves *moves, Box changed);
