// A stack of falls. A fall is a hall of several cells that is entered at the side of its top row
// and left at the side of its bottom row. Each is joined to the next by a landing of one cell, and
// the landmark takes the place of one of them.
#include "game/gen/builder.h"
#include "game/gen/dice.h"
#include "game/gen/sketch/corridor.h"
#include "game/gen/sketch/room_list.h"
#include "game/gen/stages.h"

#define SHORTEST_FALL 3 // in rows
#define BRANCH_ROOMS 4

// How far the way has been dug. Nothing is dug below its row, or ahead of it in its row.
typedef struct {
    Site at;
    int direction;
} Landing;

static Side side_toward(int direction) {
    return direction > 0 ? SIDE_RIGHT : SIDE_LEFT;
}

static int space_ahead(const FloorPlan *plan, Landing landing) {
    return landing.direction > 0 ? plan->spec.columns - 1 - landing.at.x : landing.at.x;
}

static Site dig_on(FloorPlan *plan, Site from, Side side, LinkKind kind) {
    sketch_dig(plan, site_beside(from, side), ROLE_PLAIN);
    sketch_join(plan, from, side, kind);
    return site_beside(from, side);
}

// Drops to a fresh row, and faces back the other way.
static void turn_back(FloorPlan *plan, Landing *landing) {
    landing->at = dig_on(plan, landing->at, SIDE_BOTTOM, LINK_ONWARD);
    landing->direction = -landing->direction;
}

// The cells of a room whose top row is just ahead of the landing.
static Box box_ahead(Landing landing, int columns, int rows) {
    const int left = landing.direction > 0 ? landing.at.x + 1 : landing.at.x - columns;
    return site_box((Site){left, landing.at.y}, columns, rows);
}

// The cell beside the foot of a room, on a side that has space for another fall if either has.
static Landing landing_below(const FloorPlan *plan, Box box) {
    const int left = box.left;
    const int right = plan->spec.columns - box.right;
    const int direction =
        int_min(left, right) > 1 || left == right ? dice_direction() : int_sign(right - left);
    return (Landing){{direction > 0 ? box.right : box.left - 1, box.bottom - 1}, direction};
}

// The taller of two draws, since every fall brings a landing to be walked across.
static bool pick_fall(const FloorPlan *plan, const TemplateQuery *query, TemplateEntry *size) {
    TemplateEntry other;
    if (query->max_rows < SHORTEST_FALL || !catalog_pick(plan, query, size) ||
        !catalog_pick(plan, query, &other)) {
        return false;
    }
    if (other.rows > size->rows) {
        *size = other;
    }
    return size->rows > 1;
}

// Returns false if no fall fits above `last_row`. One that cannot be raised stays as single cells.
static bool add_fall(FloorPlan *plan, Landing *landing, int last_row) {
    const bool turns = space_ahead(plan, *landing) == 0;
    const TemplateQuery query = {.role = ROLE_HALL,
                                 .max_columns =
                                     turns ? plan->spec.columns - 1 : space_ahead(plan, *landing),
                                 .max_rows = last_row - landing->at.y + 1 - turns};
    TemplateEntry size;
    if (!pick_fall(plan, &query, &size)) {
        return false;
    }
    if (turns) {
        turn_back(plan, landing);
    }
    const Box box = box_ahead(*landing, size.columns, size.rows);
    Site at = dig_on(plan, landing->at, side_toward(landing->direction), LINK_ONWARD);
    *landing = landing_below(plan, box);
    while (at.y < landing->at.y) {
        at = dig_on(plan, at, SIDE_BOTTOM, LINK_ONWARD);
    }
    while (at.x != landing->at.x) {
        at = dig_on(plan, at, side_toward(landing->direction), LINK_BOTH_WAYS);
    }
    sketch_raise(plan, box, ROLE_HALL);
    return true;
}

// It starts on a fresh row and has a free column on each side, so one that is no fall can still be
// crossed by a corridor.
static void add_landmark(FloorPlan *plan, Landing *landing) {
    const Plot *plot = &plan->sketch.plots[PLOT_LANDMARK];
    while (plan->spec.columns - 1 - space_ahead(plan, *landing) <= plot->columns) {
        landing->at = dig_on(plan, landing->at, side_toward(landing->direction), LINK_BOTH_WAYS);
    }
    turn_back(plan, landing);
    const Box box = box_ahead(*landing, plot->columns, plot->rows);
    sketch_place(plan, PLOT_LANDMARK, (Site){box.left, box.top});

    const Site door = landing->at;
    const Side in = side_toward(landing->direction);
    *landing = landing_below(plan, box);
    const Side out = side_toward(landing->direction);
    const Site foot = site_clamped(landing->at, box);
    if (box.bottom - box.top > 1 &&
        sketch_lanes(plan, site_beside(door, in), in ^ 1, true, false) &&
        sketch_lanes(plan, foot, out, true, true)) {
        sketch_join(plan, door, in, LINK_ONWARD);
        dig_on(plan, foot, out, LINK_BOTH_WAYS);
        return;
    }
    *landing = (Landing){{in == SIDE_RIGHT ? box.right : box.left - 1, box.bottom - 1},
                         in == SIDE_RIGHT ? 1 : -1};
    corridor_dig(plan, door, landing->at, (Box){0, box.top, plan->spec.columns, box.bottom},
                 (Corridor){.role = ROLE_PLAIN, .kind = LINK_ONWARD});
}

// A checkpoint must be able to follow a long fall, so no challenge may take its landing.
static void keep_plain(FloorPlan *plan, Site site) {
    plan->sketch.spare[site.y] &= ~(1U << site.x);
}

void shaft_lay_out(FloorPlan *plan) {
    room_list_choose(plan, BRANCH_ROOMS);
    const int last_row = plan->spec.rows - 1;
    const int landmark_rows = plan->sketch.plots[PLOT_LANDMARK].rows;
    Landing landing = {.at = {random_range(1, plan->spec.columns - 1), 0}};
    landing.direction = 2 * landing.at.x < plan->spec.columns ? 1 : -1;
    sketch_place(plan, PLOT_ENTRANCE, landing.at);

    const int landmark_turn = random_range(1, 4);
    bool landmark_placed = false;
    for (int turn = 0; turn < SKETCH_ROWS; turn++) { // each turn goes down
        const int top = landing.at.y;
        const bool fell =
            (landmark_placed || turn < landmark_turn) &&
            add_fall(plan, &landing, last_row - (landmark_placed ? 0 : landmark_rows));
        if (!fell && landmark_placed) {
            break;
        }
        if (!fell) {
            add_landmark(plan, &landing);
            landmark_placed = true;
        }
        if ((landing.at.y - top + 1) * SECONDS_TO_CROSS_A_CELL >= CHECKPOINT_MIN_SECONDS) {
            keep_plain(plan, landing.at);
        }
    }
    sketch_place(plan, PLOT_EXIT, landing.at);
}
