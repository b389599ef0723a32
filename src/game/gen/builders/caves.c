// Caves: a maze of chambers with loops in it. The landmark stands near the
// middle and is the only way between the left half and the right; the entrance
// is in a top corner and the exit in the far bottom one.
#include "game/gen/caves/caves.h"

#include "game/gen/builder.h"
#include "game/gen/caves/chamber.h"
#include "game/gen/caves/encounters.h"
#include "game/gen/dice.h"
#include "game/gen/layout.h"

#define LOOP_TRIES 44
#define NEWEST_LEADS 6

// A tunnel or shaft that might be dug.
typedef struct {
    uint8_t room, heading;
} Candidate;

static void add_rooms(FloorPlan *plan) {
    const TemplateQuery query =
        template_query(ROLE_LANDMARK, CHAMBER_CELLS_WIDE, CHAMBER_CELLS_TALL);
    TemplateEntry entry = {0};
    catalog_pick(plan, &query, &entry);
    CHECK(entry.offset != 0);
    const int middle = random_range(3, CHAMBER_COLUMNS - 3);
    const int level = random_range(1, CHAMBER_ROWS - 1);
    layout_add_template(plan, chamber_cell_x(middle), chamber_cell_y(middle, level), ROLE_LANDMARK,
                        &entry);
    for (int column = 0; column < CHAMBER_COLUMNS; column++) {
        for (int row = 0; row < CHAMBER_ROWS; row++) {
            // Tunnels from just above or below the landmark would run into it.
            if (column != middle || int_abs(row - level) > 1) {
                layout_add_blank(plan, chamber_cell_x(column), chamber_cell_y(column, row),
                                 CHAMBER_CELLS_WIDE, CHAMBER_CELLS_TALL, ROLE_PLAIN);
            }
        }
    }
}

static bool in_left_half(const FloorPlan *plan, const Room *room) {
    const Room *landmark = &plan->rooms[LANDMARK_ROOM];
    return room->x != landmark->x ? room->x < landmark->x : room->y < landmark->y;
}

// Where a candidate goes, if it may be dug; else NO_ROOM.
static int candidate_end(const FloorPlan *plan, Candidate candidate) {
    const Room *room = &plan->rooms[candidate.room];
    const int to = chamber_beside(plan, room, (Heading)candidate.heading);
    if (to == NO_ROOM || chamber_is_dug_toward(room, (Heading)candidate.heading)) {
        return NO_ROOM;
    }
    if (candidate.heading >= HEADING_UP && (is_encounter(room) || is_encounter(&plan->rooms[to]))) {
        return NO_ROOM; // a room can be entered only by tunnels
    }
    const bool allowed = candidate.room == LANDMARK_ROOM || to == LANDMARK_ROOM ||
                         in_left_half(plan, room) == in_left_half(plan, &plan->rooms[to]);
    return allowed ? to : NO_ROOM;
}

static void dig(FloorPlan *plan, Candidate candidate, int to) {
    plan->rooms[candidate.room].open |= 1U << candidate.heading;
    plan->rooms[to].open |= 1U << (candidate.heading ^ 1);
    layout_add_link(plan,
                    (Link){.from = candidate.room, .to = (uint8_t)to, .kind = LINK_BOTH_WAYS});
}

// Grows a spanning tree from the landmark. Taking mostly the newest candidates makes it wind.
static void dig_maze(FloorPlan *plan) {
    Candidate candidates[CHAMBER_COUNT * HEADING_COUNT / 2];
    int count = 0;
    for (int room = LANDMARK_ROOM; room != NO_ROOM;) {
        for (int heading = HEADING_COUNT - 1; heading >= 0; heading--) {
            const Candidate candidate = {(uint8_t)room, (uint8_t)heading};
            const int to = candidate_end(plan, candidate);
            if (to != NO_ROOM && !plan->rooms[to].open) {
                candidates[count++] = candidate;
            }
        }
        for (room = NO_ROOM; room == NO_ROOM && count > 0;) {
            const int pick = random_range(int_max(0, count - NEWEST_LEADS), count);
            const Candidate candidate = candidates[pick];
            candidates[pick] = candidates[--count];
            const int to =
                chamber_beside(plan, &plan->rooms[candidate.room], (Heading)candidate.heading);
            if (!plan->rooms[to].open) {
                dig(plan, candidate, to);
                room = to;
            }
        }
    }
}

static void dig_loops(FloorPlan *plan) {
    for (int i = 0; i < LOOP_TRIES; i++) {
        const int pick = random_range(0, plan->room_count * HEADING_COUNT);
        const Candidate candidate = {(uint8_t)(pick / HEADING_COUNT),
                                     (uint8_t)(pick % HEADING_COUNT)};
        const int to = candidate_end(plan, candidate);
        if (to != NO_ROOM) {
            dig(plan, candidate, to);
        }
    }
}

void caves_lay_out(FloorPlan *plan) {
    plan->spec.columns = MAX_CELL_COLUMNS;
    plan->spec.rows = MAX_CELL_ROWS;
    plan->spec.peak = (uint8_t)int_min(MAX_HEAT, plan->spec.peak + caves_depth(plan) / 2);
    plan->spec.curve = (uint8_t)((plan->number - 1) % (CURVE_INVERSE + 1));
    add_rooms(plan);
    const int first = dice_chance(50) ? 0 : CHAMBER_COLUMNS - 1;
    plan->entrance_room = (uint8_t)chamber_at(plan, first, 0);
    plan->exit_room = (uint8_t)chamber_at(plan, CHAMBER_COLUMNS - 1 - first, CHAMBER_ROWS - 1);
    encounters_choose_sites(plan);
    dig_maze(plan);
    dig_loops(plan);
    // Caves have stages of their own, and skip the rest.
    plan->stage = PLAN_STAGES - 1 - CAVES_STAGES;
}
