// A player's bests and counts, and which runs may set them.
#pragma once

#include "game/sim/game.h"

// Saves hold these as they are. A best of 0 has not been set.
typedef struct {
    uint16_t deepest_floor, deepest_abyss;
    uint32_t most_gold, fastest_win_ticks;
    uint32_t runs, deaths, wins;
} Records;

// Keeps the better of each best, and adds the counts.
void records_merge(Records *records, const Records *more);

// False for the tutorial, Versus, practice, Calm and the assist.
bool records_apply_to(const RunSetup *run);

uint32_t records_party_gold(const Game *game);
