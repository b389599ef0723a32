// A tally is the record of one sort of run: with one character, at one depth of curse, to one
// ending, or on one day. Only the campaign has them. docs/saves.md has the layout.
#pragma once

#include "engine/netplay/save_file.h"
#include "game/sim/game.h"

#define SECTION_TALLIES "TALY"
#define SECTION_DAYS "DAYS"
#define MOST_DAYS_KEPT 16 // when full, the one that was begun first is dropped

// Saves hold these as they are. A best of 0 has not been set.
typedef struct {
    uint32_t key;
    uint16_t deepest_floor, wins;
    uint32_t fastest_win_ticks, most_gold;
} Tally;

// How a run stands, as a delta carries it.
typedef struct {
    RunSetup run; // its `floor` is 0 if there is nothing to take
    uint32_t gold;
    uint32_t win_ticks; // 0 unless it has just been won
    uint32_t ending;
} Standing;

// Each is all zero but for its key if the save has none.
Tally tallies_of_character(const SaveFile *file, int character);
Tally tallies_of_curse_depth(const SaveFile *file, int depth);
Tally tallies_of_ending(const SaveFile *file, Ending ending);
Tally tallies_of_day(const SaveFile *file, uint32_t seed);

// Adds a run to each tally that it belongs to. A win must be added only once.
void tallies_merge(SaveFile *file, const Standing *standing, int player);
