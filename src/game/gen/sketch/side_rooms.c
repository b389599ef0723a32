// Finds a place for each plot that the builder left: a challenge goes in the way,
// and anything else at a dead end or on a branch of its own.
#include "game/gen/dice.h"
#include "game/gen/sketch/cell_picker.h"
#include "game/gen/sketch/merge.h"
#include "game/gen/sketch/room_list.h"
#include "game/gen/stages.h"

// One way of placing a room.
typedef struct {
    CellRow (*cells)(const FloorPlan *plan, int y); // those of a row that are worth a try
    bool (*attempt)(FloorPlan *plan, const Plot *plot, Site site);
} Placement;

static CellRow spare_cells(const FloorPlan *plan, int y) {
    return plan->sketch.spare[y];
}

// Most side rooms have ports only at their sides, so a dead end must be entered from there.
static CellRow dead_ends(const FloorPlan *plan, int y) {
    CellRow ends = 0;
    for (CellRow left = plan->sketch.spare[y]; left; left &= left - 1) {
        const unsigned sides = sketch_joins(plan, (Site){__builtin_ctz(left), y});
        ends |= sides == 1U << SIDE_LEFT || sides == 1U << SIDE_RIGHT ? left & -left : 0;
    }
    return ends;
}

static CellRow beside_rock(const FloorPlan *plan, int y) {
    const CellRow rock = ~plan->sketch.dug[y] & cell_row_span(0, plan->spec.columns);
    return plan->sketch.dug[y] & (rock << 1 | rock >> 1);
}

// Those beside rock that has rock above and below.
static CellRow beside_deep_rock(const FloorPlan *plan, int y) {
    const CellRow *dug = plan->sketch.dug;
    const CellRow near = dug[y] | dug[int_max(y - 1, 0)] | dug[int_min(y + 1, SKETCH_ROWS - 1)];
    const CellRow rock = ~near & cell_row_span(0, plan->spec.columns);
    return dug[y] & (rock << 1 | rock >> 1);
}

// Those beside deep rock, or over or under rock that has rock on each side.
static CellRow near_deep_rock(const FloorPlan *plan, int y) {
    const CellRow *dug = plan->sketch.dug;
    const CellRow above = y > 0 ? dug[y - 1] : ~0U;
    const CellRow below = y + 1 < plan->spec.rows ? dug[y + 1] : ~0U;
    const CellRow shut = (above | above << 1 | above >> 1) & (below | below << 1 | below >> 1);
    return beside_deep_rock(plan, y) | (dug[y] & ~shut);
}

static bool put_over(FloorPlan *plan, const Plot *plot, Site site) {
    return merge_at(plan, site, plot->columns, plot->rows, plot->role);
}

// Puts the room on one side of `host`, next to it or at the end of one cell of hall.
static bool branch_off(FloorPlan *plan, const Plot *plot, Site host, Side side, bool by_hall,
                       bool apart) {
    const Site first = site_beside(host, side);
    const Role host_role = plan->sketch.roles[host.y][host.x];
    if (sketch_is_dug(plan, first) || host_role == ROLE_GATEWAY || role_is_challenge(host_role)) {
        return false;
    }
    const Site door = by_hall ? site_beside(first, side) : first;
    const bool leftward = side == SIDE_LEFT || (side < SIDE_LEFT && dice_chance(50));
    const bool upward = side == SIDE_TOP || (side >= SIDE_LEFT && dice_chance(50));
    const Site corner = {door.x - (leftward ? plot->columns - 1 : 0),
                         door.y - (upward ? plot->rows - 1 : 0)};
    const Box box = site_box(corner, plot->columns, plot->rows);
    const Box branch = box_including(box, site_box(first, 1, 1));
    const Box flanks = side < SIDE_LEFT ? box_grown(branch, 1, 0) : box_grown(branch, 0, 1);
    const Box ahead = site_box(site_beside(corner, side), plot->columns, plot->rows);
    if (!sketch_holds(plan, box) || !sketch_is_clear(plan, apart ? flanks : branch) ||
        (apart && !sketch_is_clear(plan, ahead)) || !sketch_lanes(plan, host, side, true, true)) {
        return false;
    }
    sketch_dig(plan, door, ROLE_PLAIN); // if no template suits, it stays as an alcove
    sketch_dig(plan, first, ROLE_HALL);
    sketch_join(plan, host, side, LINK_BOTH_WAYS);
    if (by_hall) {
        sketch_join(plan, first, side, LINK_BOTH_WAYS);
    }
    return sketch_raise(plan, box, plot->role) || plot->role == ROLE_PLAIN;
}

static bool branch_off_apart(FloorPlan *plan, const Plot *plot, Site host) {
    const Side side = (Side)random_range(plot->role == ROLE_PLAIN ? 0 : SIDE_LEFT, SIDE_COUNT);
    const bool by_hall = dice_chance(plot->role == ROLE_PLAIN ? 70 : 30);
    return branch_off(plan, plot, host, side, by_hall, true) ||
           branch_off(plan, plot, host, side ^ 1, by_hall, true);
}

static bool squeeze_in(FloorPlan *plan, const Plot *plot, Site host) {
    return branch_off(plan, plot, host, SIDE_LEFT, false, false) ||
           branch_off(plan, plot, host, SIDE_RIGHT, false, false);
}

static bool try_each(FloorPlan *plan, const Plot *plot, Placement placement) {
    CellRow cells[SKETCH_ROWS] = {0};
    for (int y = 0; y < plan->spec.rows; y++) {
        cells[y] = placement.cells(plan, y);
    }
    CellPicker picker = picker_start(cells, plan->spec.rows);
    while (picker.left > 0) {
        if (placement.attempt(plan, plot, picker_next(&picker))) {
            return true;
        }
    }
    return false;
}

static bool find_place(FloorPlan *plan, const Plot *plot) {
    const Placement in_the_way = {spare_cells, put_over};
    const Placement on_a_branch = {beside_deep_rock, branch_off_apart};
    const Placement in_a_gap = {beside_rock, squeeze_in};
    if (plot->role == ROLE_PLAIN) {
        return try_each(plan, plot, (Placement){near_deep_rock, branch_off_apart});
    }
    const bool passage = room_list_is_passage(plot);
    return try_each(plan, plot, passage ? in_the_way : (Placement){dead_ends, put_over}) ||
           try_each(plan, plot, on_a_branch) || try_each(plan, plot, in_a_gap) ||
           (!passage && try_each(plan, plot, in_the_way));
}

void side_rooms_add(FloorPlan *plan, int part) {
    Sketch *sketch = &plan->sketch;
    int waiting = 0;
    for (int i = PLOT_FIRST_FREE; i < sketch->plot_count; i++) {
        waiting += !sketch->plots[i].placed;
    }
    const int stages_left = SIDE_ROOM_STAGES - part;
    int share = (waiting + stages_left - 1) / stages_left;
    for (int i = PLOT_FIRST_FREE; share > 0; i++) {
        if (!sketch->plots[i].placed) {
            find_place(plan, &sketch->plots[i]);
            sketch->plots[i].placed = true; // or there is no room for it
            share--;
        }
    }
}
