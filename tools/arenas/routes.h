// Finds an arena's ledges and makes its route table, by playing each hop on the game's own mover.
#pragma once

#include "game/gen/versus/format.h"
#include "tools/prove/prover.h"

#define NO_WAY (1 << 20)
#define TICKS_TO_RUN_A_TILE 6

// How long it takes from the middle of each ledge to that of each other, or NO_WAY.
typedef struct {
    int ticks[MAX_LEDGES][MAX_LEDGES];
} TravelTimes;

static inline int ledge_middle(const Ledge *ledge) {
    return (ledge->left + ledge->right) / 2;
}

// Returns false if there are too many.
bool routes_find_ledges(VersusArena *arena, const Terrain *terrain);

void routes_make(VersusArena *arena, const Terrain *terrain, TravelTimes *times);
