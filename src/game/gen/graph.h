// Walks along a plan's links.
#pragma once

#include "game/gen/plan.h"

#define UNREACHED UINT8_MAX

typedef enum {
    WALK_FORWARD = 1,  // the way that links can be passed
    WALK_BACKWARD = 2, // against it, to find what leads to the start
    WALK_THROUGH_GATES = 4,
} Walk;

// Counts the fewest links from `start` to each room.
void graph_steps(const FloorPlan *plan, int start, unsigned walk, uint8_t steps[MAX_ROOMS]);
