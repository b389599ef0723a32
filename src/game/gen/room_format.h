// How rooms are stored in the ROM: the contract between the room compiler,
// which proves and writes them, and the generator, which picks and paints them.
//
// A design is one room file, and a template is a design or its mirror image as stored.
//
// A floor is a grid of cells, and a room covers a rectangle of them. A room's
// border is solid except at its ports, the openings by which it joins others. Each
// side of a cell has two places for one, called lanes.
#pragma once

#include "engine/box.h"
#include "engine/world/lift.h"
#include "game/gen/floor_spec.h"
#include "game/tile.h"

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

// Where a port is.
typedef struct {
    Side side;
    int column, row; // its cell, within the room
    int lane;
} Port;

static inline Port port_numbered(int columns, int rows, int bit) {
    Side side = SIDE_RIGHT;
    while (bit < port_first(columns, rows, side)) {
        side--;
    }
    const int along = (bit - port_first(columns, rows, side)) / 2;
    return (Port){
        .side = side,
        .column = side < SIDE_LEFT ? along : (side == SIDE_LEFT ? 0 : columns - 1),
        .row = side >= SIDE_LEFT ? along : (side == SIDE_TOP ? 0 : rows - 1),
        .lane = bit % 2,
    };
}

// The tiles of a port, within its room.
static inline Box port_tiles_in_room(Port port) {
    const Box box = port_tiles(port.side, port.lane);
    const int x = port.column * CELL_WIDTH;
    const int y = port.row * CELL_HEIGHT;
    return (Box){box.left + x, box.top + y, box.right + x, box.bottom + y};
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
    ROLE_VAULT,  // sealed in rock, with a prize
    ROLE_NEST,   // the same, and full of creatures
    ROLE_TUNNEL, // sealed too, but it joins its sealed neighbours
    // Whole floors, with no ports.
    ROLE_TUTORIAL,
    ROLE_ARENA,
    ROLE_HIDDEN,
    ROLE_COUNT
} Role;

static inline bool role_is_whole_floor(Role role) {
    return role >= ROLE_TUTORIAL;
}

// A challenge is a fight or a puzzle, and never holds a checkpoint.
static inline bool role_is_challenge(Role role) {
    return role == ROLE_SPECIAL || role == ROLE_SET_PIECE || role == ROLE_IDOL;
}

// A shelf lists one chapter's templates of one role, either those of one cell or the bigger ones.
// The bank starts with a directory of uint32_t: the offset at which each shelf's entries begin,
// and then the end of the last shelf. The blocks' records follow it.
#define SHELF_COUNT (MAX_CHAPTERS * ROLE_COUNT * 2)
#define DIRECTORY_BYTES ((SHELF_COUNT + 1) * 4)

static inline int shelf_number(Chapter chapter, Role role, bool several_cells) {
    return ((int)chapter * ROLE_COUNT + (int)role) * 2 + several_cells;
}

#define MAX_DESIGNS 1024

typedef struct {
    PortSet ways_in, ways_out; // from anywhere inside, every way out can be reached
    uint32_t offset;           // of its TemplateHead
    uint16_t design;           // which file it came from; a mirror image has the same
    uint8_t columns, rows;
} TemplateEntry;

typedef struct {
    uint16_t x, y;
    uint8_t width, height;
} Pool;

static inline Box pool_tiles(const Pool *pool) {
    return (Box){pool->x, pool->y, pool->x + pool->width, pool->y + pool->height};
}

#define TEMPLATE_MAX_LIFTS 8
#define TEMPLATE_MAX_POOLS 4
#define TEMPLATE_MAX_CELLS 16

// Places are in tiles from the room's corner. The head is followed by one uint32_t
// for each cell, by rows, saying how far after the head's start it is, and one for
// the end of the last; and then by the signs.
typedef struct {
    Lift lifts[TEMPLATE_MAX_LIFTS];
    Pool pools[TEMPLATE_MAX_POOLS];
    uint8_t lift_count, pool_count, sign_count;
    uint8_t spot_x, spot_y;
    uint8_t start_x, start_y; // whole floors only
    uint8_t unused;
} TemplateHead;

#define SIGN_TEXT_SIZE 94

typedef struct {
    uint8_t x, y;
    char text[SIGN_TEXT_SIZE]; // ends with a zero
} Sign;

// The part of a socket that lies in one cell, and is at most PATCH_WIDTH wide.
typedef struct {
    uint32_t records; // the offset of the first block's; sockets that are alike share them
    uint8_t choice;   // its number in the room
    uint8_t place;    // of its top left tile
    uint8_t width, height;
    uint8_t record_size;
    uint8_t option_count;
    uint8_t prize_count; // its last few options hold a prize, and are used only to tempt
    bool may_tempt;      // true of one socket at most in each cell
} Patch;

// A block's record is PATCH_WIDTH tiles for each row, with zeros past the patch's width; the number
// of its slots; and how far after the patch's place each of those is.
#define PATCH_WIDTH 8
#define PATCH_MAX_RECORD_BYTES (2 * PATCH_WIDTH * CELL_HEIGHT + 1)

// A cell is these bytes. A place is an index into the cell's tiles, by rows.
//   until the cell is full, either a run: its length plus CELL_RUN, and its tile;
//     or tiles that make no long run: how many, and those tiles;
//   the number of coins, and for each:
//     its number among the room's choices, how many places, the places,
//     and then for each side of the coin a tile for each place;
//   the number of patches, and for each: a Patch, and the number of each block that it may take;
//   the number of slots, and their places.
#define CELL_RUN 0x80
#define CELL_MAX_RUN 16 // of either sort
#define CELL_MAX_BYTES 1024
