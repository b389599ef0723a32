// The last stage of a cave plan: what goes in each chamber.
#include "game/gen/caves/caves.h"
#include "game/gen/caves/chamber.h"
#include "game/gen/dice.h"
#include "game/gen/graph.h"
#include "game/gen/layout.h"
#include "game/gen/stages.h"

#define LAKE_BED_ROWS 30 // to the hub below, whose tunnels must not hole the lake

// ChangedTiles in each chamber a way that leads toward the exit.
static void put_signposts(FloorPlan *plan) {
    uint8_t steps[MAX_ROOMS];
    graph_steps(plan, plan->exit_room, WALK_FORWARD, steps);
    for (int i = 0; i < plan->room_count; i++) {
        Room *room = &plan->rooms[i];
        int best = -1;
        for (PortSet ways = room->open; ways; ways &= ways - 1) {
            const int way = __builtin_ctz(ways);
            const int next = chamber_beside(plan, room, (Way)way);
            if (steps[next] < steps[i] && (best < 0 || plan->rooms[next].on_path)) {
                best = way;
            }
        }
        room->open |= best < 0 ? 0 : 1U << (CHAMBER_SIGNPOSTS + best);
    }
}

// Replaces the ways that are dug from a template with the ports that they come to.
static void open_ports(FloorPlan *plan, Room *room) {
    const PortSet ways = room->open & (WAYS_LEFT | WAYS_RIGHT);
    room->open = 0;
    for (Way way = 0; way < WAY_UP; way++) {
        if (ways >> way & 1) {
            const Hub hub = chamber_hub(plan, &plan->rooms[chamber_beside(plan, room, way)]);
            const Side side = way_is_leftward(way) ? SIDE_LEFT : SIDE_RIGHT;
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
    const PortSet ways = room->open & (WAYS_LEFT | WAYS_RIGHT | WAYS_UPRIGHT);
    if (ways & (ways - 1) || ways & WAYS_UPRIGHT || chamber_column(room) % 2 || room->on_path ||
        is_beside(room, &plan->rooms[plan->entrance_room])) {
        return false;
    }
    const Wish wish = template_wish(ROLE_TREASURE, 2, 1);
    TemplateEntry entry;
    if (!catalog_pick(plan, &wish, &entry)) {
        return false;
    }
    for (int i = 0; i < CHAMBER_CELLS_WIDE * CHAMBER_CELLS_TALL; i++) {
        const int x = i % CHAMBER_CELLS_WIDE;
        const int y = i / CHAMBER_CELLS_WIDE;
        if (y != 1 || x < 1 || x > wish.columns) {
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
    if (room->open & WAYS_UPRIGHT || room->spot != TILE_AIR) {
        return;
    }
    const Hub hub = chamber_hub(plan, room);
    const int below = chamber_beside(plan, room, WAY_DOWN);
    if (below == NO_ROOM || chamber_hub(plan, &plan->rooms[below]).y - hub.y >= LAKE_BED_ROWS) {
        room->open |= CHAMBER_LAKE;
        plan->pools[plan->pool_count++] = chamber_lake(hub);
    }
}
_Static_assert(CHAMBER_COUNT + TEMPLATE_MAX_POOLS <= MAX_POOLS, "a lake for each");

// A cavern swallows the shaft over it. At a fork it would swallow the upper tunnel too.
static void try_cavern(Room *room) {
    if (chamber_has_way(room, WAY_UP) && (room->open & WAYS_LEFT) != WAYS_LEFT &&
        (room->open & WAYS_RIGHT) != WAYS_RIGHT) {
        room->open |= CHAMBER_CAVERN;
    }
}

void caves_finish(FloorPlan *plan) {
    plan->width = FLOOR_MAX_WIDTH;
    plan->height = FLOOR_MAX_HEIGHT;
    route_find(plan);
    // Paced as a trial, the landmark gets no checkpoint, and so keeps its creatures.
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
