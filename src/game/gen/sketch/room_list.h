// Which rooms a floor should have, chosen before and apart from where they go.
// Sizes are those of templates that the chapter has.
#pragma once

#include "game/gen/sketch/sketch.h"

#define NO_PLOT (-1)

// Starts a sketch. Its plots are the landmark, the entrance and the exit; the
// chapter's special rooms and set pieces; side rooms; and `plain_rooms` plain
// ones, most of several cells. The builder must place the first three. Any
// other that it leaves is fitted in later, in the way or on a branch.
void room_list_choose(FloorPlan *plan, int plain_rooms);

// True of a plot that belongs on the way through a floor, rather than beside it.
static inline bool room_list_is_passage(const Plot *plot) {
    return plot->role == ROLE_PLAIN || plot->role == ROLE_SPECIAL || plot->role == ROLE_SET_PIECE;
}

// Strikes off the plain plots that are not placed. The rest keep their order.
void room_list_close(FloorPlan *plan);
