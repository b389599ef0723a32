// Turns an arena's tiles into a playable arena, or says why they will not do.
#pragma once

#include "game/gen/versus/format.h"
#include "tools/text/problem.h"

// The most by which one start may be quicker to the idol than another.
#define FAIR_WITHIN_TICKS 12

// Makes the route table, chooses the starts and the places of the idol and the crates, and has the
// prover show that each start and the idol can be reached from anywhere. `path` is for messages.
bool arena_finish(VersusArena *arena, const char *path, GError **error);
