#include "game/gen/layout.h"

SharedWall layout_shared_wall(const Room *room, const Room *other) {
    Side side = SIDE_COUNT;
    if (other->y + other->rows == room->y || room->y + room->rows == other->y) {
        side = other->y < room->y ? SIDE_TOP : SIDE_BOTTOM;
    } else if (other->x + other->columns == room->x || room->x + room->columns == other->x) {
        side = other->x < room->x ? SIDE_LEFT : SIDE_RIGHT;
    }
    const bool upright = side >= SIDE_LEFT;
    if (room_is_one_cell(room) && room_is_one_cell(other) && side != SIDE_COUNT &&
        (upright ? room->y == other->y : room->x == other->x)) { // the usual case, made quick
        return (SharedWall){
            .side = side, .first_bit = 2 * (int)side, .other_bit = 2 * (int)(side ^ 1), .lanes = 3};
    }
    const int start = upright ? room->y : room->x;
    const int other_start = upright ? other->y : other->x;
    const int from = int_max(start, other_start);
    const int to = int_min(start + (upright ? room->rows : room->columns),
                           other_start + (upright ? other->rows : other->columns));
    if (side == SIDE_COUNT || to <= from) {
        return (SharedWall){0};
    }
    return (SharedWall){
        .side = side,
        .first_bit = port_first(room->columns, room->rows, side) + 2 * (from - start),
        .other_bit = port_first(other->columns, other->rows, side ^ 1) + 2 * (from - other_start),
        .lanes = (1U << 2 * (to - from)) - 1,
    };
}

// What a link asks of the room at one end, given the ports of the room at the other.
static PortNeed need_of(const FloorPlan *plan, Link link, int room, SharedWall *wall) {
    const bool leaving = link.from == room;
    const Room *other = &plan->rooms[leaving ? link.to : link.from];
    *wall = layout_shared_wall(&plan->rooms[room], other);
    PortNeed need = {.way_in = !leaving || link.kind == LINK_BOTH_WAYS,
                     .way_out = leaving || link.kind == LINK_BOTH_WAYS};
    const PortSet theirs =
        (need.way_in ? other->ways_out : ~0U) & (need.way_out ? other->ways_in : ~0U);
    need.ports = (theirs >> wall->other_bit & wall->lanes) << wall->first_bit;
    return need;
}

PortSet layout_passable_lanes(const FloorPlan *plan, Link link) {
    const Room *from = &plan->rooms[link.from];
    SharedWall wall;
    const PortNeed need = need_of(plan, link, link.from, &wall);
    return (need.ports & from->ways_out & (need.way_in ? from->ways_in : ~0U)) >> wall.first_bit;
}

static bool is_free(const FloorPlan *plan, int x, int y, int columns, int rows) {
    if (x < 0 || y < 0 || x + columns > plan->spec.columns || y + rows > plan->spec.rows) {
        return false;
    }
    for (int row = y; row < y + rows; row++) {
        for (int column = x; column < x + columns; column++) {
            if (plan->room_at[row][column]) {
                return false;
            }
        }
    }
    return true;
}

int layout_add_blank(FloorPlan *plan, int x, int y, int columns, int rows, Role role) {
    if (plan->room_count == MAX_ROOMS || !is_free(plan, x, y, columns, rows)) {
        return NO_ROOM;
    }
    plan->rooms[plan->room_count++] = (Room){.ways_in = ~0U,
                                             .ways_out = ~0U,
                                             .x = (uint8_t)x,
                                             .y = (uint8_t)y,
                                             .columns = (uint8_t)columns,
                                             .rows = (uint8_t)rows,
                                             .role = (uint8_t)role,
                                             .spot = TILE_AIR};
    for (int row = y; row < y + rows; row++) {
        for (int column = x; column < x + columns; column++) {
            plan->room_at[row][column] = plan->room_count;
        }
    }
    return plan->room_count - 1;
}

void layout_give_template(FloorPlan *plan, Room *room, const TemplateEntry *entry) {
    room->template = entry->offset;
    room->ways_in = entry->ways_in;
    room->ways_out = entry->ways_out;
    plan->designs_used[entry->design / 8] |= (uint8_t)(1 << entry->design % 8);
}

int layout_add(FloorPlan *plan, int x, int y, Role role) {
    return layout_add_blank(plan, x, y, 1, 1, role);
}

int layout_add_template(FloorPlan *plan, int x, int y, Role role, const TemplateEntry *entry) {
    const int room = layout_add_blank(plan, x, y, entry->columns, entry->rows, role);
    if (room != NO_ROOM) {
        layout_give_template(plan, &plan->rooms[room], entry);
    }
    return room;
}

void layout_add_link(FloorPlan *plan, Link link) {
    CHECK(plan->link_count < MAX_LINKS && layout_passable_lanes(plan, link));
    link.earlier[0] = plan->rooms[link.from].last_link;
    link.earlier[1] = plan->rooms[link.to].last_link;
    plan->links[plan->link_count++] = link;
    plan->rooms[link.from].last_link = plan->rooms[link.to].last_link = plan->link_count;
}

int layout_extend(FloorPlan *plan, int from, int x, int y, Role role, LinkKind kind) {
    const int room = plan->link_count < MAX_LINKS ? layout_add(plan, x, y, role) : NO_ROOM;
    if (room == NO_ROOM) {
        return NO_ROOM;
    }
    const Link link = {.from = (uint8_t)from, .to = (uint8_t)room, .kind = (uint8_t)kind};
    if (layout_passable_lanes(plan, link)) {
        layout_add_link(plan, link);
        return room;
    }
    plan->room_at[y][x] = 0;
    plan->room_count--;
    return NO_ROOM;
}

int layout_add_closet(FloorPlan *plan, int host, Role role, bool sideways) {
    const Room *room = &plan->rooms[host];
    int closet = NO_ROOM;
    for (int i = 0; i < 2 * room->rows && closet == NO_ROOM; i++) {
        const int x = (i + host) % 2 ? room->x - 1 : room->x + room->columns;
        closet =
            layout_extend(plan, host, x, room->y + room->rows - 1 - i / 2, role, LINK_BOTH_WAYS);
    }
    for (int i = 0; i < 2 * room->columns && closet == NO_ROOM && !sideways; i++) {
        const int y = (i + host) % 2 ? room->y - 1 : room->y + room->rows;
        closet = layout_extend(plan, host, room->x + i / 2, y, role, LINK_BOTH_WAYS);
    }
    return closet;
}

bool layout_fit(FloorPlan *plan, int room, Role role) {
    TemplateQuery query = {
        .role = role, .columns = plan->rooms[room].columns, .rows = plan->rooms[room].rows};
    EACH_LINK_OF (link, plan, room) {
        SharedWall wall;
        CHECK(query.need_count < MAX_NEEDS);
        query.needs[query.need_count++] = need_of(plan, *link, room, &wall);
    }
    TemplateEntry entry;
    if (!catalog_pick(plan, &query, &entry)) {
        return false;
    }
    layout_give_template(plan, &plan->rooms[room], &entry);
    plan->rooms[room].role = (uint8_t)role;
    return true;
}
