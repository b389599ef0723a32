// What a floor's loot costs to get.
#pragma once

#include "tools/audit/whole_floor.h"

// Loot is a prize if it is worth this much, and takes a tool or is an idol, which is trapped.
#define PRIZE_LEAST_VALUE 1000

// A prize is in plain sight if it is this near the prover's way. The screen shows 30x17 tiles.
#define SIGHT_TILES_X 13
#define SIGHT_TILES_Y 7

// Of what lies in slots. It leaves out wares, what is in pots, and veins in the rock.
typedef struct {
    long count, count_needing_tools;
    long value, value_needing_tools; // gold, or for a crate or a chest its price
    int prizes_in_sight;             // those in one cell count once
} Loot;

// `floor` is that of `game`.
Loot loot_survey(const Game *game, const WholeFloor *floor);
