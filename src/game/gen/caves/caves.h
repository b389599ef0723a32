// The Abyss: floors of natural cave, far too big to assemble from rooms.
//
// The plan is a maze of chambers (game/gen/builders/caves.c). Painting turns its
// links into tunnels and shafts, and keeps one rule that makes them safe with
// no search: open air is always straight above a floor line, and every floor
// line can be walked both ways. docs/abyss.md has the whole argument.
#pragma once

#include "game/gen/plan.h"

// The last stage of a cave plan: route, pacing, vaults, lakes and signposts.
void caves_finish(FloorPlan *plan);

// Carves the chunk whose corner is at any tile into `tiles`, which are all
// rock. Rooms that have templates are left for the caller to stamp.
void caves_paint(Tile tiles[CHUNK_TILES], const FloorPlan *plan, int left, int top);

// How much harder than the first a floor is.
#define CAVES_MAX_DEPTH 12

static inline int caves_depth(const FloorPlan *plan) {
    return int_min(plan->number - 1, CAVES_MAX_DEPTH);
}

// Nothing hostile starts within a screen of the entrance.
static inline Box caves_safe_zone(const FloorPlan *plan) {
    const int x = plan->entrance_x;
    const int y = plan->entrance_y;
    return box_grown((Box){x, y, x + 1, y + 1}, 30, 17);
}
