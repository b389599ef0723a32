// A floor before it has tiles: where its rooms are, how they join, and what
// each is for. It is small enough to keep, and any chunk can be painted from it.
//
//   seed -> builder -> sketch -> route -> locks -> fill -> pacing -> fit -> ports -> fixtures
//
// The critical path is a shortest chain of rooms from the entrance to the exit.
//
// Every floor can be finished, and no search is needed to make sure. Each template is
// proven when the cart is built; a builder gives every room a chain of links to
// the exit; and fitting picks templates that can be left by every link.
#pragma once

#include "engine/world/tilemap.h"
#include "game/gen/sketch/state.h"
#include "game/tile.h"

#define MAX_CELL_COLUMNS (FLOOR_MAX_WIDTH / CELL_WIDTH)
#define MAX_CELL_ROWS (FLOOR_MAX_HEIGHT / CELL_HEIGHT)
#define MAX_ROOMS 160 // enough for any sketch; when full, no closet is added
#define MAX_LINKS 224 // the same
#define MAX_POOLS 96
#define MAX_LOCKS 3
#define MAX_SECRETS 4
#define MAX_HIDDEN_SHORT_CUTS 2
#define MAX_GATES 12
#define MAX_REGION_COLUMNS 16
#define MAX_HEAT 10 // and intensity
#define NO_ROOM (-1)
#define SEALED_ZONE UINT8_MAX

_Static_assert(MAX_GATES >= MAX_LOCKS + MAX_SECRETS + MAX_HIDDEN_SHORT_CUTS, "each needs a gate");

typedef struct {
    uint32_t template;           // its place in the ROM; 0 until one is chosen, and in a cave
    PortSet ways_in, ways_out;   // the template's; every port until then
    PortSet open;                // the rest are sealed
    uint8_t x, y, columns, rows; // in cells
    uint8_t role;
    uint8_t spot;      // the tile that goes on the template's spot
    uint8_t steps;     // links from the entrance
    uint8_t zone;      // how many gates or false walls lie before it
    uint8_t intensity; // how hard: 0 to 10 on the critical path, and 0 off it
    uint8_t heat;      // 0 to 10: how many of its creatures and traps are there
    bool on_path;
    bool sealed;       // it has no links: only a bomb or a pick gets in
    bool tempts;       // its sockets take blocks that hold prizes
    uint8_t last_link; // the latest that it is at an end of, plus 1; or 0
    // Only in caves.
    uint8_t steps_left;  // links to the exit
    uint8_t highest_row; // of the critical path from this room on, if it is on that
} Room;

static inline Box room_tiles(const Room *room) {
    return (Box){room->x * CELL_WIDTH, room->y * CELL_HEIGHT,
                 (room->x + room->columns) * CELL_WIDTH, (room->y + room->rows) * CELL_HEIGHT};
}

typedef enum {
    LINK_ONWARD, // need only be passable from `from` to `to`, as a drop is
    LINK_BOTH_WAYS,
} LinkKind;

typedef struct {
    uint8_t from, to; // rooms that touch
    uint8_t kind;
    uint8_t gate;       // the tile that closes it, or 0; only a sideways link may have one
    uint8_t earlier[2]; // what `last_link` was before it: that of `from`, and that of `to`
} Link;

// A closed port: two tiles wide, one in each room's border.
typedef struct {
    uint16_t x, y;
    uint8_t height;
    uint8_t tile;
} Gate;

typedef struct {
    uint32_t seed; // of this floor
    uint32_t run_seed;
    FloorSpec spec;
    uint16_t width, height; // in tiles
    uint16_t entrance_x, entrance_y, exit_x, exit_y;
    uint16_t side_exit_x;  // level with the exit: a door to a side chapter, or 0
    uint16_t number;       // of this floor in its run, from 1
    uint16_t versus_arena; // which one, if that is what this floor is
    uint8_t stage;
    uint8_t entrance_room, exit_room;
    uint8_t room_count, link_count, path_length, gate_count, lift_count, pool_count;
    uint8_t unused[5];
    Chapter regions[MAX_REGION_COLUMNS];              // only in caves: see caves/regions.h
    uint8_t room_at[MAX_CELL_ROWS][MAX_CELL_COLUMNS]; // a room's index plus 1; 0 is solid rock
    Room rooms[MAX_ROOMS];
    Link links[MAX_LINKS];
    uint8_t path[MAX_ROOMS]; // the critical path: rooms from the entrance to the exit
    Gate gates[MAX_GATES];
    Lift lifts[MAX_LIFTS];                 // when full, rooms go without; no route needs one
    Pool pools[MAX_POOLS];                 // when full, the rest cannot be drained
    uint8_t designs_used[MAX_DESIGNS / 8]; // a bit for each
    Sketch sketch;
} FloorPlan;

// A rollback repeats a costly tick, so a plan is made in this many short stages.
#define PLAN_STAGES 20

// Start, and then advance until `stage` is PLAN_STAGES. Some builders get there sooner.
void plan_start(FloorPlan *plan, uint32_t run_seed, FloorId floor);
void plan_advance(FloorPlan *plan);

// Starts a plan and runs every stage.
void plan_make(FloorPlan *plan, uint32_t run_seed, FloorId floor);

// The room in a cell; NO_ROOM in rock or outside the floor.
static inline int plan_room_at(const FloorPlan *plan, int column, int row) {
    const bool inside = (unsigned)column < MAX_CELL_COLUMNS && (unsigned)row < MAX_CELL_ROWS;
    return inside ? plan->room_at[row][column] - 1 : NO_ROOM;
}

// A loop over the links at either end of which is a room, from the latest.
#define EACH_LINK_OF(link, plan, room)                                                             \
    for (const Link *(link) = plan_link(plan, (plan)->rooms[room].last_link); (link);              \
         (link) = plan_link(plan, (link)->earlier[(link)->to == (room)]))

static inline const Link *plan_link(const FloorPlan *plan, int number) {
    return number ? &plan->links[number - 1] : NULL;
}

// Which way the signpost at a tile points: each of the two is -1, 0 or 1.
typedef struct {
    int dx, dy;
} Pointing;
Pointing plan_signpost_at(const FloorPlan *plan, int x, int y);

// The words on the sign at a tile; false if there is none. A name in braces, such as
// {JUMP}, stands for the reader's button.
bool plan_sign_text(const FloorPlan *plan, int x, int y, char text[SIGN_TEXT_SIZE]);
