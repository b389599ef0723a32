// The later stages of a cave plan: what goes in each chamber.
#include "game/gen/caves/caves.h"
#include "game/gen/caves/chamber.h"
#include "game/gen/caves/encounters.h"
#include "game/gen/caves/regions.h"
#include "game/gen/dice.h"
#include "game/gen/graph.h"
#include "game/gen/stages.h"

#define LAKE_BED_ROWS 30 // to the hub below, whose tunnels must not hole the lake
#define ROUTE_ROWS 13    // the most that a player gets above a hub, in the tunnels round it
#define ENCOUNTER_HEAT 2

// Notes in each chamber a heading that leads toward the exit.
static void put_signposts(FloorPlan *plan) {
    uint8_t steps[MAX_ROOMS];
    graph_steps(plan, plan->exit_room, WALK_FORWARD, steps);
    for (int i = 0; i < plan->room_count; i++) {
        Room *room = &plan->rooms[i];
        room->steps_left = steps[i];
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

// A vault rewards a dead end. Only in even columns is the middle cell clear of other tunnels.
static bool try_vault(FloorPlan *plan, Room *room) {
    const PortSet headings = room->open & (HEADINGS_LEFT | HEADINGS_RIGHT | HEADINGS_VERTICAL);
    if (headings & (headings - 1) || headings & HEADINGS_VERTICAL || chamber_column(room) % 2 ||
        room->on_path || rooms_are_beside(room, &plan->rooms[plan->entrance_room]) ||
        !is_chamber(&plan->rooms[chamber_beside(plan, room, (Heading)__builtin_ctz(headings))])) {
        return false;
    }
    const TemplateQuery query = template_query(ROLE_TREASURE, 2, 1);
    TemplateEntry entry;
    if (!catalog_pick(plan, &query, &entry)) {
        return false;
    }
    room->role = ROLE_TREASURE;
    template_replace_chamber(plan, room, &entry, 1);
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

// Every other checkpoint has a trader.
static void place_traders(FloorPlan *plan) {
    for (int step = 0, checkpoints = 0; step < plan->path_length; step++) {
        Room *room = &plan->rooms[plan->path[step]];
        if (room->spot == TILE_CHECKPOINT && ++checkpoints % 2 == 0) {
            room->role = ROLE_SHOP;
        }
    }
}

static void pace(FloorPlan *plan) {
    route_find(plan);
    // Paced as a challenge, the landmark gets no checkpoint, and so keeps its creatures.
    Room *landmark = &plan->rooms[LANDMARK_ROOM];
    landmark->role = ROLE_SET_PIECE;
    pacing_apply(plan);
    landmark->role = ROLE_LANDMARK;
    place_traders(plan);
    put_signposts(plan);
    template_open_ports(plan, landmark);
}

static void add_vaults_and_lakes(FloorPlan *plan) {
    // Some regions are wet and some dry; some are close and some vast.
    int lake_odds[MAX_CHAPTERS] = {0};
    int cavern_odds[MAX_CHAPTERS] = {0};
    for (int column = 0; column < CHAMBER_COLUMNS; column++) {
        lake_odds[plan->regions[column]] = random_range(30, 101);
        cavern_odds[plan->regions[column]] = random_range(15, 70);
    }
    // Rooms run down each column, so a lake is tried while the room below is still a chamber.
    for (int i = 0; i < plan->room_count; i++) {
        Room *room = &plan->rooms[i];
        const Chapter region = plan->regions[chamber_column(room)];
        if (rooms_are_beside(room, &plan->rooms[LANDMARK_ROOM]) || try_vault(plan, room) ||
            is_encounter(room)) {
            continue;
        }
        if (dice_chance(lake_odds[region])) {
            try_lake(plan, room);
        }
        if (dice_chance(cavern_odds[region])) {
            try_cavern(room);
        }
    }
}

static void add_encounters(FloorPlan *plan, int column) {
    for (int row = 0; row < CHAMBER_ROWS; row++) {
        const int index = chamber_at(plan, column, row);
        if (index != NO_ROOM && is_encounter(&plan->rooms[index])) {
            Room *site = &plan->rooms[index];
            site->heat = (uint8_t)int_min(site->heat + ENCOUNTER_HEAT, MAX_HEAT);
            encounters_try_room(plan, site);
        }
    }
}

enum { PART_REGIONS, PART_PACING, PART_LAKES, PART_ENCOUNTERS };
_Static_assert(PART_ENCOUNTERS + CHAMBER_COLUMNS == CAVES_STAGES, "CAVES_STAGES is out of date");

void caves_advance(FloorPlan *plan, int part) {
    if (part == PART_REGIONS) {
        regions_choose(plan);
    } else if (part == PART_PACING) {
        pace(plan);
    } else if (part == PART_LAKES) {
        add_vaults_and_lakes(plan);
    } else {
        add_encounters(plan, part - PART_ENCOUNTERS);
    }
}

static void note_highest_rows(FloorPlan *plan) {
    int highest = FLOOR_MAX_HEIGHT - 1;
    for (int step = plan->path_length - 1; step >= 0; step--) {
        Room *room = &plan->rooms[plan->path[step]];
        const int top =
            is_chamber(room) ? chamber_hub(plan, room).y - ROUTE_ROWS : room_tiles(room).top;
        highest = int_clamp(top, 0, highest);
        room->highest_row = (uint8_t)highest;
    }
}

void caves_finish(FloorPlan *plan) {
    plan->width = FLOOR_MAX_WIDTH;
    plan->height = FLOOR_MAX_HEIGHT;
    note_highest_rows(plan);
    const Hub entrance = chamber_hub(plan, &plan->rooms[plan->entrance_room]);
    const Hub exit = chamber_hub(plan, &plan->rooms[plan->exit_room]);
    plan->entrance_x = (uint16_t)entrance.x;
    plan->entrance_y = (uint16_t)(entrance.y - 1);
    plan->exit_x = (uint16_t)exit.x;
    plan->exit_y = (uint16_t)(exit.y - 1);
}

Pointing caves_signpost_at(const FloorPlan *plan, int x, int y) {
    const int index = caves_room_near(plan, x, y);
    const Room *room = &plan->rooms[index];
    const Room *next = room;
    EACH_LINK_OF (link, plan, index) {
        const Room *other = &plan->rooms[link->from == index ? link->to : link->from];
        if (other->steps_left < room->steps_left && (next == room || other->on_path)) {
            next = other;
        }
    }
    const int dx = chamber_column(next) - chamber_column(room);
    const int rows = next->y / CHAMBER_CELLS_TALL - room->y / CHAMBER_CELLS_TALL;
    return (Pointing){dx, int_sign(2 * rows + chamber_column(next) % 2 - chamber_column(room) % 2)};
}
