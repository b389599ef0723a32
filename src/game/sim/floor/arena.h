// A boss's floor, whose exit stays shut until the boss is beaten. Every arena has the same
// level stage. A boss may break its weak tiles, which are never too many to jump, and
// nothing breaks the rest, so no fight can be made unwinnable.
#pragma once

#include "game/sim/things/thing.h"

typedef struct Game Game;

// The row of tiles that the fight is on, and the columns that a boss keeps between.
#define ARENA_FLOOR_ROW 15
#define ARENA_LEFT_COLUMN 15
#define ARENA_RIGHT_COLUMN 57
#define ARENA_FLOOR_Y (ARENA_FLOOR_ROW * TILE_SIZE)

#define BOSS_STAGES 3

typedef enum { NEW_MOVE_AWAITED, NEW_MOVE_BEGUN, NEW_MOVE_MADE } NewMove;

// It starts all zero on each floor.
typedef struct {
    ThingId boss; // its `phase` is a BossState
    bool exit_shut;
    uint8_t health, full_health; // the boss's
    uint8_t stage;               // from 0; it rises with each third of the health lost
    uint8_t opened_ticks;        // since the exit opened; stops at its limit
    uint8_t new_move;            // how far the boss has got with this stage's own move: a NewMove
} Arena;

// As any floor's play begins, and on each tick of it.
void arena_begin(Game *game);
void arena_step(Game *game);

// The stage repeats every few columns: some weak, and then more that are sound. The floor's seed
// says where that begins.
#define ARENA_WEAK_COLUMNS 2
#define ARENA_PATTERN_COLUMNS 7
int arena_place_in_pattern(const Game *game, int column);
bool arena_is_weak_at(const Game *game, int column);
