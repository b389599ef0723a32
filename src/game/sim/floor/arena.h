// A boss's floor, whose exit stays shut until the boss is beaten. Every arena has the same
// level stage, which nothing breaks, so no fight can be made unwinnable.
#pragma once

#include "game/sim/things/thing.h"

typedef struct Game Game;

// The row of tiles that the fight is on, and the columns that a boss keeps between.
#define ARENA_FLOOR_ROW 15
#define ARENA_LEFT_COLUMN 15
#define ARENA_RIGHT_COLUMN 57
#define ARENA_FLOOR_Y (ARENA_FLOOR_ROW * TILE_SIZE)

#define BOSS_STAGES 3

// It starts all zero on each floor.
typedef struct {
    ThingId boss; // its `phase` is a BossState
    bool exit_shut;
    uint8_t health, full_health; // the boss's
    uint8_t stage;               // from 0; it rises with each third of the health lost
    uint8_t opened_ticks;        // since the exit opened; stops at its limit
    uint8_t unused;
} Arena;

// As any floor's play begins, and on each tick of it.
void arena_begin(Game *game);
void arena_step(Game *game);
