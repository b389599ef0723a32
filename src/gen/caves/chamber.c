#include "gen/caves/chamber.h"

#include "core/hash.h"

// How far a site strays. More would let tunnels run into vaults and lakes.
#define STRAY_X 8
#define STRAY_Y 5

int chamber_at(const FloorPlan *plan, int column, int row) {
    if ((unsigned)column >= CHAMBER_COLUMNS || (unsigned)row >= CHAMBER_ROWS) {
        return NO_ROOM;
    }
    // A vault covers only the middle of its place.
    return plan_room_at(plan, chamber_cell_x(column) + 1, chamber_cell_y(column, row) + 1);
}

int chamber_beside(const FloorPlan *plan, const Room *room, Way way) {
    const int column = chamber_column(room);
    const int row = room->y / CHAMBER_CELLS_TALL;
    if (way >= WAY_UP) {
        return chamber_at(plan, column, way == WAY_UP ? row - 1 : row + 1);
    }
    const bool up = way == WAY_UP_LEFT || way == WAY_UP_RIGHT;
    return chamber_at(plan, column + (WAYS_LEFT >> way & 1 ? -1 : 1), row + column % 2 - up);
}

Site chamber_site(const FloorPlan *plan, const Room *chamber) {
    static const uint8_t domes[8][2] = {{7, 6},   {9, 7},   {12, 9},  {16, 10},
                                        {11, 16}, {19, 15}, {24, 18}, {29, 20}};
    const Box box = room_tiles(chamber);
    const uint32_t luck = hash_place(plan->seed, box.left, box.top);
    const uint8_t *dome = domes[luck >> 29 | (chamber->open & CHAMBER_LAKE ? 3 : 0)];
    // Odd columns start one cell lower, and this puts their sites halfway between the others.
    const int floor = box.top + (chamber_column(chamber) % 2 ? 22 : 17);
    return (Site){
        .x = (box.left + box.right) / 2 - STRAY_X + (int)((luck & 0xFFF) % (2 * STRAY_X + 1)),
        .y = floor - STRAY_Y + (int)((luck >> 12 & 0xFFF) % (2 * STRAY_Y + 1)),
        .dome_radius = dome[0],
        .dome_height = dome[1],
    };
}

int site_dome_row(const Site *site, int distance) {
    if (distance >= site->dome_radius) {
        return FLOOR_MAX_HEIGHT;
    }
    const int cube = site->dome_radius * site->dome_radius * site->dome_radius;
    return site->y - site->dome_height + site->dome_height * distance * distance * distance / cube;
}

int template_port_floor(const Room *room, int port) {
    return room->y * CELL_HEIGHT +
           port_tiles_in_room(port_numbered(room->columns, room->rows, port)).bottom;
}

int template_port_near(const Room *room, Side side, int y) {
    const int first = port_first(room->columns, room->rows, side);
    int best = -1;
    for (int port = first + 1; port < first + 2 * room->rows; port += 2) { // the low lanes
        if ((room->ways_in & room->ways_out) >> port & 1 &&
            (best < 0 || int_abs(template_port_floor(room, port) - y) <
                             int_abs(template_port_floor(room, best) - y))) {
            best = port;
        }
    }
    CHECK(best >= 0);
    return best;
}
