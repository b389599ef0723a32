// Turns a sketch into the plan's rooms and links.
#include "game/gen/sketch/room_list.h"
#include "game/gen/stages.h"

// Raises a plain room over the box, or else over all but one of its rows or columns.
static void raise_most_of(FloorPlan *plan, Box box) {
    const Box choices[] = {box,
                           {box.left + 1, box.top, box.right, box.bottom},
                           {box.left, box.top, box.right - 1, box.bottom},
                           {box.left, box.top + 1, box.right, box.bottom},
                           {box.left, box.top, box.right, box.bottom - 1}};
    for (int i = 0; i < COUNT_OF(choices); i++) {
        const int cells =
            (choices[i].right - choices[i].left) * (choices[i].bottom - choices[i].top);
        if (cells > 1 && sketch_raise(plan, choices[i], ROLE_PLAIN)) {
            return;
        }
    }
}

void rooms_raise_plots(FloorPlan *plan) {
    for (int i = PLOT_FIRST_FREE; i < plan->sketch.plot_count; i++) {
        Plot *plot = &plan->sketch.plots[i];
        if (!plot->placed ||
            (plot->role != ROLE_PLAIN && sketch_raise(plan, plot_box(plot), plot->role))) {
            continue;
        }
        plot->placed = plot->role == ROLE_PLAIN; // any other looks for a new place
        raise_most_of(plan, plot_box(plot));
    }
}

static bool has_link(const FloorPlan *plan, int from, int to, LinkKind kind) {
    EACH_LINK_OF (link, plan, from) {
        if (link->from == from && link->to == to && link->kind == kind) {
            return true;
        }
    }
    return false;
}

static void link_across(FloorPlan *plan, unsigned ways, Side side, int here, int there) {
    const bool out = ways & WAY_OUT(side);
    const int from = out ? here : there;
    const int to = out ? there : here;
    const LinkKind kind = out && (ways & WAY_IN(side)) ? LINK_BOTH_WAYS : LINK_ONWARD;
    // Only two big rooms can touch at more than one cell.
    if (here != there && (room_is_one_cell(&plan->rooms[from]) ||
                          room_is_one_cell(&plan->rooms[to]) || !has_link(plan, from, to, kind))) {
        layout_add_link(plan,
                        (Link){.from = (uint8_t)from, .to = (uint8_t)to, .kind = (uint8_t)kind});
    }
}

// Cells are taken in reading order, so those to the left and above have their rooms.
static void add_cell(FloorPlan *plan, int x, int y) {
    if (!plan->room_at[y][x]) {
        layout_add(plan, x, y, plan->sketch.roles[y][x]);
    }
    const unsigned ways = plan->sketch.ways[y][x];
    const unsigned sides = sketch_joins(plan, (Site){x, y});
    const int here = plan->room_at[y][x] - 1;
    if (sides >> SIDE_LEFT & 1) {
        link_across(plan, ways, SIDE_LEFT, here, plan->room_at[y][x - 1] - 1);
    }
    if (sides >> SIDE_TOP & 1) {
        link_across(plan, ways, SIDE_TOP, here, plan->room_at[y - 1][x] - 1);
    }
}

static uint8_t room_of(const FloorPlan *plan, int plot) {
    return (uint8_t)plan_room_at(plan, plan->sketch.plots[plot].x, plan->sketch.plots[plot].y);
}

void rooms_from_sketch(FloorPlan *plan) {
    for (int y = 0; y < plan->spec.rows; y++) {
        for (CellRow cells = plan->sketch.dug[y]; cells; cells &= cells - 1) {
            add_cell(plan, __builtin_ctz(cells), y);
        }
    }
    plan->entrance_room = room_of(plan, PLOT_ENTRANCE);
    plan->exit_room = room_of(plan, PLOT_EXIT);
}
