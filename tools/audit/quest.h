// Finishing a floor as a series of legs: to each key in turn, and then to the
// exit. It goes by the tiles alone, and trusts neither the plan nor the rooms' proofs.
#pragma once

#include "game/gen/plan.h"
#include "tools/prove/prover.h"

typedef enum {
    LEG_SAFE,       // the goal can be reached from everywhere that a player may be
    LEG_SOFT_LOCK,  // it can from the entrance, but not from `stuck`
    LEG_UNWINNABLE, // it cannot from the entrance, or there is no goal in reach
} LegResult;

typedef struct {
    Prover *prover;
    Tile *tiles; // with the gates opened so far
    int width, height;
    int entrance_x, entrance_y;
    Box goal; // of the latest leg
    bool goal_is_exit;
    Place stuck;
} Quest;

void quest_start(Quest *quest, const Tile *tiles, int width, int height);
void quest_end(Quest *quest);

// On a floor with two exits, takes away the one that is not wanted.
void quest_choose_exit(Quest *quest, const FloorPlan *plan, bool side);

// Takes a key out of its slot, and opens its gate.
void quest_take_key(Quest *quest, TileKind key);

// Takes the previous leg's key, chooses the next goal, and searches for it.
LegResult quest_next_leg(Quest *quest);

// Searches every leg, with false walls standing and then with them broken.
// Gives the first result that is not safe.
LegResult quest_check(Quest *quest);
