// A builder decides where rooms go and which ones join. It lays no tiles:
// locks, pacing, fitting and painting are later stages that all builders share.
#pragma once

#include "gen/plan.h"

typedef struct {
    const char *name;

    // Fills an empty plan with rooms and links, using only `plan->spec`,
    // gen/layout.h and gen/dice.h; the caller has seeded the dice. It must name
    // an entrance room and an exit room, and every room must be joined by
    // links from the one and to the other. Every loop must have a fixed bound.
    void (*lay_out)(FloorPlan *plan);
} Builder;

// One row for each builder in gen/builders/. The contract test walks the floors that use them.
extern const Builder builders[BUILDER_KIND_COUNT];

void path_lay_out(FloorPlan *plan);
void caves_lay_out(FloorPlan *plan);
void authored_lay_out(FloorPlan *plan);
