// A chamber is a room of the plan that has no template. Chambers are laid like
// bricks on end, so each has six neighbours: tunnels slant to the four at its
// sides, and shafts run to the two above and below.
#pragma once

#include "game/gen/catalog.h"

#define CHAMBER_COLUMNS 10
#define CHAMBER_ROWS 8
#define CHAMBER_COUNT (CHAMBER_COLUMNS * CHAMBER_ROWS)
#define CHAMBER_CELLS_WIDE 4
#define CHAMBER_CELLS_TALL 3
#define LANDMARK_ROOM 0

// Opposite ways differ in the lowest bit.
typedef enum {
    WAY_UP_LEFT,
    WAY_DOWN_RIGHT,
    WAY_DOWN_LEFT,
    WAY_UP_RIGHT,
    WAY_UP,
    WAY_DOWN,
    WAY_COUNT
} Way;

// A chamber has no ports, so its `open` holds these: a bit for each Way that is
// dug, the same again for the one that leads toward the exit, and what is in it.
enum {
    WAYS_LEFT = 1 << WAY_UP_LEFT | 1 << WAY_DOWN_LEFT,
    WAYS_RIGHT = 1 << WAY_UP_RIGHT | 1 << WAY_DOWN_RIGHT,
    WAYS_UPRIGHT = 1 << WAY_UP | 1 << WAY_DOWN,
    CHAMBER_SIGNPOSTS = WAY_COUNT, // not a mask: the number of the first such bit
    CHAMBER_LAKE = 1 << 2 * WAY_COUNT,
    CHAMBER_CAVERN = CHAMBER_LAKE << 1,
};

// The middle of a chamber's floor, where its tunnels meet.
typedef struct {
    int x, y;                     // y is the row that is stood on
    int dome_radius, dome_height; // of the roof over it
} Hub;

static inline bool way_is_leftward(Way way) {
    return WAYS_LEFT >> way & 1;
}

static inline bool chamber_has_way(const Room *chamber, Way way) {
    return chamber->open >> way & 1;
}

static inline bool chamber_points_to(const Room *chamber, Way way) {
    return chamber->open >> (CHAMBER_SIGNPOSTS + way) & 1;
}

static inline bool is_chamber(const Room *room) {
    return room->template == 0;
}

// The cell at the corner of a place in the brickwork.
static inline int chamber_cell_x(int column) {
    return 1 + column * CHAMBER_CELLS_WIDE;
}

static inline int chamber_cell_y(int column, int row) {
    return row * CHAMBER_CELLS_TALL + column % 2;
}

static inline int chamber_column(const Room *room) {
    return (room->x - 1) / CHAMBER_CELLS_WIDE;
}

// The room at a place, or next to another; NO_ROOM where there is only rock.
int chamber_at(const FloorPlan *plan, int column, int row);
int chamber_beside(const FloorPlan *plan, const Room *room, Way way);

Hub chamber_hub(const FloorPlan *plan, const Room *chamber);

// How far a dome is below its crown, at a distance within its radius.
static inline int dome_sag(int radius, int height, int distance) {
    return height * distance * distance * distance / (radius * radius * radius);
}

// The row of a hub's dome at a distance from it; beyond the dome, a row below the floor's rim.
static inline int hub_dome_row(const Hub *hub, int distance) {
    if (distance >= hub->dome_radius) {
        return FLOOR_MAX_HEIGHT;
    }
    return hub->y - hub->dome_height + dome_sag(hub->dome_radius, hub->dome_height, distance);
}

// One of the tunnels on a side of a chamber, or else its spur.
static inline Way chamber_way_on(const Room *chamber, PortSet side) {
    return (Way)__builtin_ctz(chamber->open & side ? chamber->open & side : side);
}

// Asks for a template that tunnels can end at: it must have two-way ports in the
// low lanes of its top and bottom cells, on both the left and the right.
Wish template_wish(Role role, int columns, int rows);

// The two-way port on one side of a template whose floor is nearest to row `y`.
int template_port_near(const Room *room, Side side, int y);
int template_port_floor(const Room *room, int port);

#define LAKE_RADIUS 7
#define LAKE_DEPTH 4

static inline Pool chamber_lake(Hub hub) {
    return (Pool){(uint16_t)(hub.x - LAKE_RADIUS), (uint16_t)hub.y, 2 * LAKE_RADIUS + 1,
                  LAKE_DEPTH};
}
