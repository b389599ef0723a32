// A boss's floor, whose exit stays shut until the boss is beaten.
#pragma once

#include "sim/thing.h"

typedef struct Game Game;

// It starts all zero on each floor.
typedef struct {
    bool exit_shut;
    uint8_t unused[7];
} Arena;

// As any floor's play begins, and on each tick of it.
void arena_begin(Game *game);
void arena_step(Game *game);
