// How rooms are stored in the ROM: the contract between the room compiler,
// which proves and writes them, and the generator, which picks and paints them.
//
// A floor is a grid of cells, and a room covers a rectangle of them. A room's
// border is solid except at its ports, and each side of a cell has two places
// for one, called lanes. Mirror images are stored as templates of their own.
#pragma once

#include "core/box.h"
#include "world/lift.h"

#define CELL_WIDTH 12
#define CELL_HEIGHT 10
#define CELL_TILES (CELL_WIDTH * CELL_HEIGHT)

// Columns plus rows, so that a room's ports fit in a PortSet.
#define ROOM_MAX_SPAN 8

// Opposite sides differ in the lowest bit.
typedef enum { SIDE_TOP, SIDE_BOTTOM, SIDE_LEFT, SIDE_RIGHT, SIDE_COUNT } Side;

// A bit for each lane round a room: along the top, bottom, left and right in turn.
typedef uint32_t PortSet;

// The bit of the first lane on a side of a room that is `columns` by `rows` cells.
static inline int port_first(int columns, int rows, Side side) {
    return side < SIDE_LEFT ? (int)side * 2 * columns
                            : 4 * columns + ((int)side - SIDE_LEFT) * 2 * rows;
}

static inline int port_lanes(int columns, int rows, Side side) {
    return 2 * (side < SIDE_LEFT ? columns : rows);
}

// The tiles of a lane, within its cell. Lane 0 is the left or upper one.
static inline Box port_tiles(Side side, int lane) {
    if (side < SIDE_LEFT) {
        const int y = side == SIDE_TOP ? 0 : CELL_HEIGHT - 1;
        return (Box){2 + 5 * lane, y, 5 + 5 * lane, y + 1};
    }
    const int x = side == SIDE_LEFT ? 0 : CELL_WIDTH - 1;
    return lane == 0 ? (Box){x, 1, x + 1, 4} : (Box){x, 5, x + 1, 9};
}

// What a room is for. Any room can hold a door or a key: each has one spot for it.
typedef enum {
    ROLE_PLAIN,
    ROLE_GATEWAY, // made to show off an entrance or exit
    ROLE_HALL,    // a corridor or shaft
    ROLE_REST,
    ROLE_TREASURE, // a side room worth the trip
    ROLE_IDOL,
    ROLE_SHOP,
    ROLE_SECRET,
    ROLE_SPECIAL, // the chapter's own kind of room
    ROLE_SET_PIECE,
    ROLE_LANDMARK,
    ROLE_AUTHORED, // a whole floor
    ROLE_COUNT
} Role;

// One entry of the catalog, which is sorted by role, then columns, then rows.
typedef struct {
    PortSet ways_in, ways_out; // from any way in, every way out can be reached
    uint32_t offset;           // of its TemplateHead
    uint8_t columns, rows;
    uint8_t role;
    uint8_t chapters; // a bit for each
} TemplateEntry;

#define TEMPLATE_MAX_LIFTS 6
#define TEMPLATE_MAX_CELLS 16
#define TEMPLATE_MAX_CHOICES 12

typedef struct {
    uint32_t cell_offsets[TEMPLATE_MAX_CELLS + 1]; // by rows, and then the end of the last
    Lift lifts[TEMPLATE_MAX_LIFTS];                // in tiles from the room's corner
    uint8_t lift_count;
    uint8_t spot_x, spot_y;
    uint8_t unused;
} TemplateHead;

// A cell is a list of byte codes, each followed by its operands. Places are
// indices into the cell's tiles, by rows.
typedef enum {
    CODE_END,
    // First, and always: (length, tile) pairs, until the cell is full.
    // Then any of:
    CODE_CHOICE, // choice, option count, bytes in each option; each option is (place, tile) pairs
    CODE_SLOT,   // place, tile: a slot that pacing may leave empty
} CellCode;

#define CELL_MAX_RUN 16
#define CELL_MAX_BYTES 1024
