// The stages that every plan goes through after its builder, in order.
#pragma once

#include "game/gen/plan.h"

#define SIDE_ROOM_STAGES 2
#define FIT_STAGES 6

// The first four apply to a sketch, and are in gen/sketch/. `part` counts from 0.

// Raises a room over each plot that the builder placed.
void rooms_raise_plots(FloorPlan *plan);

// Finds places for a share of the other plots.
void side_rooms_add(FloorPlan *plan, int part);

// Merges cells until a little over half of them are in rooms of several.
void merge_cells(FloorPlan *plan);

// Makes a room of each cell that is left, and a link of each way between two rooms.
void rooms_from_sketch(FloorPlan *plan);

// Adds rooms behind false walls, counts each room's steps, and finds the critical path.
void route_find(FloorPlan *plan);

// Closes a link of the critical path with gate `number` (from 0), and puts the key in a side
// room before it. There is no gate if there is a way round each link that it tries.
void locks_add(FloorPlan *plan, int number);

// Digs dead ends into some of the rock beside the rooms.
void fill_side_caves(FloorPlan *plan);

// Sets intensity and heat, and places rests, checkpoints, prizes and stations (healing and
// supplies).
void pacing_apply(FloorPlan *plan);

// Puts a signpost wherever the critical path forks or has a big room, if the spot there is free.
void signposts_place(FloorPlan *plan);

// Makes a vault, a nest or a tunnel of each cell that is still rock.
void fill_sealed_rooms(FloorPlan *plan);

// Gives templates to a share of the rooms that have none.
void fit_templates(FloorPlan *plan, int part);

// Opens the ports of every link, and those of short cuts between neighbours.
void ports_open(FloorPlan *plan);

// Gathers the doors, lifts and pools of the templates.
void fixtures_gather(FloorPlan *plan);

#define SECONDS_TO_CROSS_A_CELL 5

// How long a careful player takes to cross a room.
static inline int pacing_seconds(const Room *room) {
    return SECONDS_TO_CROSS_A_CELL * int_max(room->columns, room->rows);
}

#define CHECKPOINT_MIN_SECONDS 30
#define CHECKPOINT_MAX_SECONDS 60
#define REST_INTENSITY 2
