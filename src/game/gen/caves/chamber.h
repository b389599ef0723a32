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

// Toward one of the six neighbours. Opposite headings differ in the lowest bit.
typedef enum {
    HEADING_UP_LEFT,
    HEADING_DOWN_RIGHT,
    HEADING_DOWN_LEFT,
    HEADING_UP_RIGHT,
    HEADING_UP,
    HEADING_DOWN,
    HEADING_COUNT
} Heading;

// A chamber has no ports, so its `open` holds these: a bit for each Heading that is
// dug, the same again for the one that leads toward the exit, and what is in it.
enum {
    HEADINGS_LEFT = 1 << HEADING_UP_LEFT | 1 << HEADING_DOWN_LEFT,
    HEADINGS_RIGHT = 1 << HEADING_UP_RIGHT | 1 << HEADING_DOWN_RIGHT,
    HEADINGS_VERTICAL = 1 << HEADING_UP | 1 << HEADING_DOWN,
    CHAMBER_SIGNPOSTS = HEADING_COUNT, // not a mask: the number of the first such bit
    CHAMBER_LAKE = 1 << 2 * HEADING_COUNT,
    CHAMBER_CAVERN = CHAMBER_LAKE << 1,
};

// The middle of a chamber's floor, where its tunnels meet.
typedef struct {
    int x, y;                     // y is the row that is stood on
    int dome_radius, dome_height; // of the roof over it
} Hub;

static inline bool heading_is_leftward(Heading heading) {
    return HEADINGS_LEFT >> heading & 1;
}

static inline bool chamber_is_dug_toward(const Room *chamber, Heading heading) {
    return chamber->open >> heading & 1;
}

static inline bool chamber_points_to(const Room *chamber, Heading heading) {
    return chamber->open >> (CHAMBER_SIGNPOSTS + heading) & 1;
}

static inline bool is_chamber(const Room *room) {
    return room->template == 0;
}

// A room of the campaign, or a chamber that is a lair: see encounters.h.
static inline bool is_encounter(const Room *room) {
    return room->role == ROLE_SET_PIECE;
}

static inline bool is_lair(const Room *room) {
    return is_encounter(room) && is_chamber(room);
}

// A stage is a stretch of level ground at the hub: for a lair, a trader, or the exit's boons.
#define STAGE_RADIUS 7

static inline bool chamber_has_stage(const Room *chamber) {
    return is_encounter(chamber) || chamber->role == ROLE_SHOP || chamber->spot == TILE_EXIT;
}

static inline bool rooms_are_beside(const Room *room, const Room *other) {
    return int_abs(room->x - other->x) <= CHAMBER_CELLS_WIDE &&
           int_abs(room->y - other->y) <= CHAMBER_CELLS_TALL;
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
int chamber_beside(const FloorPlan *plan, const Room *room, Heading heading);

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
static inline Heading chamber_heading_on(const Room *chamber, PortSet side) {
    return (Heading)__builtin_ctz(chamber->open & side ? chamber->open & side : side);
}

// Asks for a template that tunnels can end at: it must have two-way ports in the
// low lanes of its top and bottom cells, on both the left and the right.
TemplateQuery template_query(Role role, int columns, int rows);

// Replaces the headings that are dug from a template with the ports that they come to.
void template_open_ports(const FloorPlan *plan, Room *room);

// Puts a template in place of a chamber, one cell down and `inset` cells in from its left.
void template_replace_chamber(FloorPlan *plan, Room *room, const TemplateEntry *entry, int inset);

// The two-way port on one side of a template whose floor is nearest to row `y`.
int template_port_near(const Room *room, Side side, int y);
int template_port_floor(const Room *room, int port);

#define PERCH_DOME 15 // the least height of a dome that has a perch

#define LAKE_RADIUS 7
#define LAKE_DEPTH 4

static inline Pool chamber_lake(Hub hub) {
    return (Pool){(uint16_t)(hub.x - LAKE_RADIUS), (uint16_t)hub.y, 2 * LAKE_RADIUS + 1,
                  LAKE_DEPTH};
}
