// The last stage of a cave plan: what goes in each chamber.
#include "game/gen/caves/caves.h"
#include "game/gen/caves/chamber.h"
#include "game/gen/dice.h"
#include "game/gen/graph.h"
#include "game/gen/layout.h"
#include "game/gen/stages.h"

#define LAKE_BED_ROWS 30 // to the hub below, whose tunnels must not hole the lake

// Notes in each chamber a heading that leads toward the exit.
static void put_signposts(FloorPlan *plan) {
    uint8_t steps[MAX_ROOMS];
    graph_steps(plan, plan->exit_room, WALK_FORWARD, steps);
    for (int i = 0; i < plan->room_count; i++) {
        Room *room = &plan->rooms[i];
        int best = -1;
        for (PortSet headings = room->open; headings; headings &= headings - 1) {
            const int heading = __builtin_ctz(headings);
            const int next = chamber_beside(plan, room, (Heading)heading);
            if (steps[next] < steps[i] && (best < 0 || plan->rooms[next].on_path)) {
                best = heading;
            }
        }
        room->open |= best < 0 ? 0 : 1U << (CHAMBER_SIGNPOSTS + best);
    }
}

// Replaces the headings that are dug from a template with the ports that they come to.
static void open_ports(FloorPlan *plan, Room *room) {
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

static bool is_beside(const Room *room, const Room *other) {
    return int_abs(room->x - other->x) <= CHAMBER_CELLS_WIDE &&
           int_abs(room->y - other->y) <= CHAMBER_CELLS_TALL;
}

// A vault rewards a dead end. Only in even columns is the middle cell clear of other tunnels.
static bool try_vault(FloorPlan *plan, Room *room) {
    const PortSet headings = room->open & (HEADINGS_LEFT | HEADINGS_RIGHT | HEADINGS_VERTICAL);
    if (headings & (headings - 1) || headings & HEADINGS_VERTICAL || chamber_column(room) % 2 ||
        room->on_path || is_beside(room, &plan->rooms[plan->entrance_room])) {
        return false;
    }
    const TemplateQuery query = template_query(ROLE_TREASURE, 2, 1);
    TemplateEntry entry;
    if (!catalog_pick(plan, &query, &entry)) {
        return false;
    }
    for (int i = 0; i < CHAMBER_CELLS_WIDE * CHAMBER_CELLS_TALL; i++) {
        const int x = i % CHAMBER_CELLS_WIDE;
        const int y = i / CHAMBER_CELLS_WIDE;
        if (y != 1 || x < 1 || x > query.columns) {
            plan->room_at[room->y + y][room->x + x] = 0;
        }
    }
    room->x++;
    room->y++;
    room->columns = entry.columns;
    room->rows = entry.rows;
    room->role = ROLE_TREASURE;
    layout_give_template(plan, room, &entry);
    open_ports(plan, room);
    return true;
}

static void try_lake(FloorPlan *plan, Room *room) {
    if (room->open & HEADINGS_VERTICAL || room->spot != TILE_AIR) {
        return;
    }
    const Hub hub = chamber_hub(plan, room);
    const int below = chamber_beside(plan, room, HEADING_DOWN);
    if (below == NO_ROOM || chamber_hub(plan, &plan->rooms[below]).y - hub.y >= LAKE_BED_ROWS) {
        room->open |= CHAMBER_LAKE;
        plan->pools[plan->pool_count++] = chamber_lake(hub);
    }
}
_Static_assert(CHAMBER_COUNT + TEMPLATE_MAX_POOLS <= MAX_POOLS, "a lake for each");

// A cavern swallows the shaft over it. At a fork it would swallow the upper tunnel too.
static void try_cavern(Room *room) {
    if (chamber_is_dug_toward(room, HEADING_UP) && (room->open & HEADINGS_LEFT) != HEADINGS_LEFT &&
        (room->open & HEADINGS_RIGHT) != HEADINGS_RIGHT) {
        room->open |= CHAMBER_CAVERN;
    }
}

void caves_finish(FloorPlan *plan) {
    plan->width = FLOOR_MAX_WIDTH;
    plan->height = FLOOR_MAX_HEIGHT;
    route_find(plan);
    // Paced as a challenge, the landmark gets no checkpoint, and so keeps its creatures.
    Room *landmark = &plan->rooms[LANDMARK_ROOM];
    landmark->role = ROLE_SET_PIECE;
    pacing_apply(plan);
    landmark->role = ROLE_LANDMARK;
    put_signposts(plan);
    open_ports(plan, landmark);
    // Some floors are wet and some dry; some are close and some vast.
    const int lake_odds = random_range(30, 101);
    const int cavern_odds = random_range(15, 70);
    // Rooms run down each column, so a lake is tried while the room below is still a chamber.
    for (int i = 0; i < plan->room_count; i++) {
        Room *room = &plan->rooms[i];
        if (is_beside(room, landmark) || try_vault(plan, room)) {
            continue;
        }
        if (dice_chance(lake_odds)) {
            try_lake(plan, room);
        }
        if (dice_chance(cavern_odds)) {
            try_cavern(room);
        }
    }
    const Hub entrance = chamber_hub(plan, &plan->rooms[plan->entrance_room]);
    const Hub exit = chamber_hub(plan, &plan->rooms[plan->exit_room]);
    plan->entrance_x = (uint16_t)entrance.x;
    plan->entrance_y = (uint16_t)(entrance.y - 1);
    plan->exit_x = (uint16_t)exit.x;
    plan->exit_y = (uint16_t)(exit.y - 1);
}
