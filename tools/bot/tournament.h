// Rounds of Versus between computer players, and how they went.
#pragma once

#include "game/sim/game.h"

// A round that lasts this long is given up, and counted as unfinished.
#define TOURNAMENT_MOST_TICKS (90 * TICKS_PER_SECOND)

typedef struct {
    int rounds, unfinished, sudden_deaths, draws;
    int wins[MAX_PLAYERS]; // by side
    int wins_by_level[LEVEL_COUNT];
    long ticks;
    int most_ticks;
} Tournament;

// Plays one round for each seed, and goes through the rounds of a match from seed to seed. If
// `mixed`, the seats are hard and easy by turns, and change over with each seed.
Tournament tournament_play(VersusSetup setup, bool mixed, uint32_t first_seed, int rounds);
