// A builder decides where rooms go and which ones join. It lays no tiles:
// locks, pacing, fitting and painting are later stages that all builders share.
#pragma once

#include "game/gen/plan.h"

typedef struct {
    const char *name;

    // Makes a sketch (game/gen/sketch/sketch.h), or makes the rooms and links itself
    // (game/gen/layout.h), using only `plan->spec` and game/gen/dice.h; the caller has seeded
    // the dice. There must be a way from the entrance to every room, and from
    // every room to the exit. Every loop must have a fixed bound.
    void (*lay_out)(FloorPlan *plan);

    // If there is one, it finishes that work a tick later.
    void (*join)(FloorPlan *plan);
} Builder;

// One row for each builder in gen/builders/. The contract test walks the floors that use them.
extern const Builder builders[BUILDER_KIND_COUNT];

void path_lay_out(FloorPlan *plan);
void loop_lay_out(FloorPlan *plan);
void landmark_lay_out(FloorPlan *plan);
void growth_lay_out(FloorPlan *plan);
void halls_lay_out(FloorPlan *plan);
void bsp_lay_out(FloorPlan *plan);
void scatter_lay_out(FloorPlan *plan);
void spanning_tree_join(FloorPlan *plan);
void shaft_lay_out(FloorPlan *plan);
void aisles_lay_out(FloorPlan *plan);
void caves_lay_out(FloorPlan *plan);
void authored_lay_out(FloorPlan *plan);
