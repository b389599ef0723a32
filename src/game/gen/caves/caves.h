// The Abyss: floors of natural cave, far too big to assemble from rooms.
//
// The plan is a maze of chambers (game/gen/builders/caves.c). Painting turns its
// links into tunnels and shafts, and keeps one rule that makes them safe with
// no search: open air is always straight above a floor line, and every floor
// line can be walked both ways. docs/abyss.md has the whole argument.
#pragma once

#include "game/gen/plan.h"

// The stages of a cave plan after its maze: regions; route and pacing; vaults and lakes; and then
// the encounters, a column of chambers at a time. `part` counts from 0.
#define CAVES_STAGES 13
void caves_advance(FloorPlan *plan, int part);

// The last stage: the doors, and how high the route climbs.
void caves_finish(FloorPlan *plan);

// The room whose place in the brickwork a tile is in, or nearest to. NO_ROOM where there is none.
int caves_room_near(const FloorPlan *plan, int x, int y);

Pointing caves_signpost_at(const FloorPlan *plan, int x, int y);

// The tiles that a chamber's trader counts as his shop.
Box caves_stall(const FloorPlan *plan, const Room *chamber);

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

// How dangerous a tile may be. Nothing hostile starts where it is 0.
static inline int caves_heat_at(const FloorPlan *plan, int x, int y) {
    if (box_contains(caves_safe_zone(plan), x, y)) {
        return 0;
    }
    const int room = plan_room_at(plan, x / CELL_WIDTH, y / CELL_HEIGHT);
    return room == NO_ROOM ? plan->spec.peak : plan->rooms[room].heat;
}
