#include "game/gen/caves/chamber.h"

#include "engine/hash.h"
#include "game/gen/caves/caves.h"
#include "game/gen/layout.h"

// How far a hub strays. More would let tunnels run into vaults and lakes.
#define STRAY_X 8
#define STRAY_Y 5

int chamber_at(const FloorPlan *plan, int column, int row) {
    if ((unsigned)column >= CHAMBER_COLUMNS || (unsigned)row >= CHAMBER_ROWS) {
        return NO_ROOM;
    }
    // A vault covers only the middle of its place.
    return plan_room_at(plan, chamber_cell_x(column) + 1, chamber_cell_y(column, row) + 1);
}

int caves_room_near(const FloorPlan *plan, int x, int y) {
    const int column = int_clamp((x / CELL_WIDTH - 1) / CHAMBER_CELLS_WIDE, 0, CHAMBER_COLUMNS - 1);
    const int row = (y / CELL_HEIGHT - column % 2) / CHAMBER_CELLS_TALL;
    return chamber_at(plan, column, int_clamp(row, 0, CHAMBER_ROWS - 1));
}

int chamber_beside(const FloorPlan *plan, const Room *room, Heading heading) {
    const int column = chamber_column(room);
    const int row = room->y / CHAMBER_CELLS_TALL;
    if (heading >= HEADING_UP) {
        return chamber_at(plan, column, heading == HEADING_UP ? row - 1 : row + 1);
    }
    const bool up = heading == HEADING_UP_LEFT || heading == HEADING_UP_RIGHT;
    return chamber_at(plan, column + (heading_is_leftward(heading) ? -1 : 1),
                      row + column % 2 - up);
}

Hub chamber_hub(const FloorPlan *plan, const Room *chamber) {
    // The fourth and the last are wide enough for a lake.
    static const uint8_t radii[8] = {7, 9, 12, 16, 11, 19, 24, 29};
    static const uint8_t heights[8] = {6, 7, 9, 10, 16, 15, 18, 20};
    const Box box = room_tiles(chamber);
    const uint32_t luck = hash_place(plan->seed, box.left, box.top);
    const unsigned dome = luck >> 29 | (chamber->open & CHAMBER_LAKE ? 3 : 0);
    // Odd columns start one cell lower, and this puts their hubs halfway between the others.
    const int floor = box.top + (chamber_column(chamber) % 2 ? 22 : 17);
    return (Hub){
        .x = (box.left + box.right) / 2 - STRAY_X + (int)((luck & 0xFFF) % (2 * STRAY_X + 1)),
        .y = floor - STRAY_Y + (int)((luck >> 12 & 0xFFF) % (2 * STRAY_Y + 1)),
        .dome_radius = radii[dome],
        .dome_height = heights[dome],
    };
}

Box caves_stall(const FloorPlan *plan, const Room *chamber) {
    const Hub hub = chamber_hub(plan, chamber);
    return box_grown((Box){hub.x, hub.y - 1, hub.x + 1, hub.y}, STAGE_RADIUS, 3);
}

TemplateQuery template_query(Role role, int columns, int rows) {
    TemplateQuery query = {.role = role, .columns = columns, .rows = rows};
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        const int first = port_first(columns, rows, side);
        const int low_lanes[] = {first + 1, first + 2 * rows - 1};
        for (int i = 0; i < COUNT_OF(low_lanes); i++) {
            query.needs[query.need_count++] =
                (PortNeed){.ports = 1U << low_lanes[i], .way_in = true, .way_out = true};
        }
    }
    return query;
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

void template_open_ports(const FloorPlan *plan, Room *room) {
    const PortSet headings = room->open & (HEADINGS_LEFT | HEADINGS_RIGHT);
    room->open = 0;
    for (Heading heading = 0; heading < HEADING_UP; heading++) {
        if (headings >> heading & 1) {
            const Hub hub = chamber_hub(plan, &plan->rooms[chamber_beside(plan, room, heading)]);
            const Side side = heading_is_leftward(heading) ? SIDE_LEFT : SIDE_RIGHT;
            room->open |= 1U << template_port_near(room, side, hub.y);
        }
    }
}

void template_replace_chamber(FloorPlan *plan, Room *room, const TemplateEntry *entry, int inset) {
    const Box kept = {inset, 1, inset + entry->columns, 1 + entry->rows};
    for (int y = 0; y < CHAMBER_CELLS_TALL; y++) {
        for (int x = 0; x < CHAMBER_CELLS_WIDE; x++) {
            if (!box_contains(kept, x, y)) {
                plan->room_at[room->y + y][room->x + x] = 0;
            }
        }
    }
    room->x += (uint8_t)inset;
    room->y++;
    room->columns = entry->columns;
    room->rows = entry->rows;
    layout_give_template(plan, room, entry);
    template_open_ports(plan, room);
}
