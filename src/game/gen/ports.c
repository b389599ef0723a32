// Opening a port that a template has is always safe: its proof covers every
// mix of open and sealed. Only the zones that gates make must be kept apart.
#include "game/gen/dice.h"
#include "game/gen/layout.h"
#include "game/gen/stages.h"

// Neighbours this few steps apart are left open to each other, so that a floor
// feels like one cave. A way that saves more is hidden behind a false wall.
#define OPEN_SAVING 3
#define PERCENT_OPEN_SIDEWAYS 90
#define PERCENT_OPEN_DOWNWARD 60

// The lanes of a shared wall in which both rooms have a port.
static PortSet shared_lanes(const Room *room, const Room *other, SharedWall wall) {
    return (room->ways_in | room->ways_out) >> wall.first_bit &
           (other->ways_in | other->ways_out) >> wall.other_bit & wall.lanes;
}

static void open_lanes(Room *room, Room *other, SharedWall wall, PortSet lanes) {
    room->open |= lanes << wall.first_bit;
    other->open |= lanes << wall.other_bit;
}

// Opens the lowest of the lanes, and closes it again with a gate.
static void open_with_gate(FloorPlan *plan, Link link, PortSet lanes) {
    Room *room = &plan->rooms[link.from];
    const SharedWall wall = layout_shared_wall(room, &plan->rooms[link.to]);
    const int lane = 31 - __builtin_clz(lanes);
    open_lanes(room, &plan->rooms[link.to], wall, 1U << lane);
    const Box tiles =
        port_tiles_in_room(port_numbered(room->columns, room->rows, wall.first_bit + lane));
    CHECK(plan->gate_count < MAX_GATES && wall.side >= SIDE_LEFT);
    plan->gates[plan->gate_count++] = (Gate){
        .x = (uint16_t)(room->x * CELL_WIDTH + tiles.left - (wall.side == SIDE_LEFT)),
        .y = (uint16_t)(room->y * CELL_HEIGHT + tiles.top),
        .height = (uint8_t)(tiles.bottom - tiles.top),
        .tile = link.gate,
    };
}

// Considers the neighbour that lies past a cell of a room's right or bottom side, unless that is
// open already. Returns true if it hid a short cut.
static bool join_neighbour(FloorPlan *plan, int from, Side side, int along, bool may_hide) {
    Room *room = &plan->rooms[from];
    if (room->open >> (port_first(room->columns, room->rows, side) + 2 * along) & 3) {
        return false;
    }
    const int to = side == SIDE_RIGHT ? plan_room_at(plan, room->x + room->columns, room->y + along)
                                      : plan_room_at(plan, room->x + along, room->y + room->rows);
    if (to == NO_ROOM || room->zone != plan->rooms[to].zone) {
        return false;
    }
    Room *other = &plan->rooms[to];
    const bool near = int_abs(room->steps - other->steps) <= OPEN_SAVING;
    if (!near && !may_hide) {
        return false;
    }
    const SharedWall wall = layout_shared_wall(room, other);
    if (room->open >> wall.first_bit & wall.lanes) {
        return false;
    }
    const Link link = {
        .from = (uint8_t)from, .to = (uint8_t)to, .kind = LINK_BOTH_WAYS, .gate = TILE_CRACKED};
    if (near) {
        if (dice_chance(wall.side >= SIDE_LEFT ? PERCENT_OPEN_SIDEWAYS : PERCENT_OPEN_DOWNWARD)) {
            open_lanes(room, other, wall, shared_lanes(room, other, wall));
        }
    } else if (layout_passable_lanes(plan, link)) {
        open_with_gate(plan, link, layout_passable_lanes(plan, link));
        return true;
    }
    return false;
}

void ports_open(FloorPlan *plan) {
    for (int i = 0; i < plan->link_count; i++) {
        const Link link = plan->links[i];
        Room *from = &plan->rooms[link.from];
        Room *to = &plan->rooms[link.to];
        CHECK(layout_passable_lanes(plan, link) != 0);
        if (link.gate) {
            open_with_gate(plan, link, layout_passable_lanes(plan, link));
        } else {
            const SharedWall wall = layout_shared_wall(from, to);
            open_lanes(from, to, wall, shared_lanes(from, to, wall));
        }
    }
    int hidden = 0;
    for (int i = 0; i < plan->room_count; i++) {
        const Room *room = &plan->rooms[i];
        for (int y = 0; y < room->rows; y++) {
            hidden += join_neighbour(plan, i, SIDE_RIGHT, y, hidden < MAX_HIDDEN_SHORT_CUTS);
        }
        for (int x = 0; x < room->columns; x++) {
            join_neighbour(plan, i, SIDE_BOTTOM, x, false);
        }
    }
}
