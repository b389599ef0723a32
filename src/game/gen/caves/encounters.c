#include "game/gen/caves/encounters.h"

#include "game/gen/caves/caves.h"
#include "game/gen/caves/passage.h"
#include "game/gen/caves/regions.h"
#include "game/gen/dice.h"

#define SPACING 3
#define LAIR_PERCENT 15 // even where a room would fit
#define MOST_COLUMNS 3
#define MOST_ROWS 2

// Rows that are kept between a room and another chamber's floor line.
#define ROWS_UNDER_A_LINE 3
#define ROWS_OVER_A_LINE 7
#define ROWS_OVER_A_PERCH 16

void encounters_choose_sites(FloorPlan *plan) {
    const int chosen = random_range(0, SPACING);
    for (int i = 0; i < plan->room_count; i++) {
        Room *room = &plan->rooms[i];
        // Neighbours differ in this by one or two.
        const int half_rows = room->y / CHAMBER_CELLS_TALL * 2 + chamber_column(room) % 2;
        if (half_rows % SPACING == chosen && i != plan->exit_room &&
            !rooms_are_beside(room, &plan->rooms[LANDMARK_ROOM]) &&
            !rooms_are_beside(room, &plan->rooms[plan->entrance_room])) {
            room->role = ROLE_SET_PIECE;
        }
    }
}

// The rows that the floor lines of a chamber take up, over some columns; `bottom` is not among
// them.
static Box lines_over(const FloorPlan *plan, const Room *chamber, Box columns) {
    const Hub hub = chamber_hub(plan, chamber);
    Box rows = {.top = hub.y, .bottom = hub.y + 1 + LAKE_DEPTH};
    for (Heading heading = 0; heading < HEADING_UP; heading++) {
        const PortSet side = heading_is_leftward(heading) ? HEADINGS_LEFT : HEADINGS_RIGHT;
        if (!chamber_is_dug_toward(chamber, heading) &&
            heading != chamber_heading_on(chamber, side)) {
            continue;
        }
        Passage passage;
        passage_begin(&passage, plan, chamber, heading);
        passage_trace(&passage, caves_depth(plan), columns.right);
        const int end = int_min(columns.right, passage.right.hub.x + 1);
        for (int x = int_max(columns.left, passage.left.hub.x); x < end; x++) {
            rows.top = int_min(rows.top, passage.floor[x - passage.left.hub.x]);
            rows.bottom = int_max(rows.bottom, passage.floor[x - passage.left.hub.x] + 1);
        }
    }
    return rows;
}

// Only the chambers straight above and below have tunnels that pass a site without ending at it.
// They are no encounters, and those that they lead to are the site's neighbours, so their tunnels
// are settled.
static Box free_space(const FloorPlan *plan, const Room *site) {
    Box space = room_tiles(site);
    const int above = chamber_beside(plan, site, HEADING_UP);
    const int below = chamber_beside(plan, site, HEADING_DOWN);
    if (above != NO_ROOM && is_chamber(&plan->rooms[above])) {
        space.top = lines_over(plan, &plan->rooms[above], space).bottom + ROWS_UNDER_A_LINE;
    }
    if (below != NO_ROOM && is_chamber(&plan->rooms[below])) {
        const Hub hub = chamber_hub(plan, &plan->rooms[below]);
        space.bottom = lines_over(plan, &plan->rooms[below], space).top - ROWS_OVER_A_LINE;
        if (hub.dome_height >= PERCH_DOME) {
            space.bottom = int_min(space.bottom, hub.y - ROWS_OVER_A_PERCH);
        }
    }
    return space;
}

static bool has_low_port(const Room *room, Side side) {
    const PortSet low_lanes = 0xAAAAAAAAU & ((1U << 2 * room->rows) - 1);
    return (room->ways_in & room->ways_out) >> port_first(room->columns, room->rows, side) &
           low_lanes;
}

// True if each of the site's tunnels can get to a port of the room, no steeper than one in one.
static bool tunnels_reach(const FloorPlan *plan, const Room *site, const Room *room) {
    const Box box = room_tiles(room);
    for (Heading heading = 0; heading < HEADING_UP; heading++) {
        if (!chamber_is_dug_toward(site, heading)) {
            continue;
        }
        const Room *other = &plan->rooms[chamber_beside(plan, site, heading)];
        const Side side = heading_is_leftward(heading) ? SIDE_LEFT : SIDE_RIGHT;
        if (!is_chamber(other) || !has_low_port(room, side)) {
            return false;
        }
        const Hub hub = chamber_hub(plan, other);
        const int length = side == SIDE_LEFT ? box.left - 1 - hub.x : hub.x - box.right;
        const int floor = template_port_floor(room, template_port_near(room, side, hub.y));
        if (int_abs(floor - hub.y) > length - PORT_LEVEL - passage_level_at(other)) {
            return false;
        }
    }
    return true;
}

static bool try_role(FloorPlan *plan, Room *site, Role role, int rows) {
    const TemplateQuery query = {
        .role = role, .max_columns = MOST_COLUMNS, .max_rows = rows, .crossable = true};
    TemplateEntry entry;
    if (!catalog_pick_from(plan, plan->regions[chamber_column(site)], &query, &entry) ||
        entry.columns < 2) {
        return false;
    }
    // It must cover the second cell, by which chamber_at() finds it.
    for (int inset = 1; inset >= (entry.columns == MOST_COLUMNS ? 0 : 1); inset--) {
        const Room room = {.x = (uint8_t)(site->x + inset),
                           .y = (uint8_t)(site->y + 1),
                           .columns = entry.columns,
                           .rows = entry.rows,
                           .ways_in = entry.ways_in,
                           .ways_out = entry.ways_out};
        if (tunnels_reach(plan, site, &room)) {
            template_replace_chamber(plan, site, &entry, inset);
            return true;
        }
    }
    return false;
}

void encounters_try_room(FloorPlan *plan, Room *site) {
    // A chapter's showpieces are few, so one sort is tried first, and then its plain rooms.
    static const uint8_t showpieces[] = {ROLE_SET_PIECE, ROLE_SPECIAL, ROLE_LANDMARK};
    const Role first = showpieces[random_range(0, COUNT_OF(showpieces))];
    const Box space = free_space(plan, site);
    const int top = (site->y + 1) * CELL_HEIGHT;
    const int rows = int_min(MOST_ROWS, (space.bottom - top) / CELL_HEIGHT);
    if (space.top <= top && rows > 0 && !dice_chance(LAIR_PERCENT) &&
        (try_role(plan, site, first, rows) || try_role(plan, site, ROLE_PLAIN, rows) ||
         try_role(plan, site, ROLE_PLAIN, rows))) {
        site->tempts = true;
        if (site->spot == TILE_AIR && site->on_path) {
            site->spot = TILE_SIGNPOST;
        }
    } else if (site->spot == TILE_AIR) {
        site->spot = dice_chance(50) ? TILE_SLOT_IDOL : TILE_SLOT_CHEST;
    }
}
