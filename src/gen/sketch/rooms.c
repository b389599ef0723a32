// Turns a sketch into the plan's rooms and links.
#include "gen/sketch/room_list.h"
#include "gen/stages.h"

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
    for (int i = plan->link_count - 1; i >= 0; i--) {
        const Link *link = &plan->links[i];
        if (link->from == from && link->to == to && link->kind == kind) {
            return true;
        }
    }
    return false;
}

static void link_across(FloorPlan *plan, Site site, Side side) {
    const unsigned ways = plan->sketch.ways[site.y][site.x];
    const Site next = site_beside(site, side);
    const int here = plan_room_at(plan, site.x, site.y);
    const int there = plan_room_at(plan, next.x, next.y);
    if (!(ways & (WAY_OUT(side) | WAY_IN(side))) || here == there) {
        return;
    }
    const int from = ways & WAY_OUT(side) ? here : there;
    const int to = here + there - from;
    const LinkKind kind =
        (ways & WAY_OUT(side)) && (ways & WAY_IN(side)) ? LINK_BOTH_WAYS : LINK_ONWARD;
    // Only two big rooms can touch at more than one cell.
    if (room_is_one_cell(&plan->rooms[from]) || !has_link(plan, from, to, kind)) {
        const bool linked = layout_link(plan, from, to, kind);
        CHECK(linked);
        (void)linked;
    }
}

static uint8_t room_of(const FloorPlan *plan, int plot) {
    return (uint8_t)plan_room_at(plan, plan->sketch.plots[plot].x, plan->sketch.plots[plot].y);
}

void rooms_from_sketch(FloorPlan *plan) {
    uint8_t cells[SKETCH_ROWS * SKETCH_COLUMNS];
    const int count = sketch_list_dug(plan, cells);
    for (int i = 0; i < count; i++) {
        const Site site = site_numbered(cells[i]);
        if (!plan->room_at[site.y][site.x]) {
            layout_add(plan, site.x, site.y, plan->sketch.roles[site.y][site.x]);
        }
        link_across(plan, site, SIDE_LEFT);
        link_across(plan, site, SIDE_TOP);
    }
    plan->entrance_room = room_of(plan, PLOT_ENTRANCE);
    plan->exit_room = room_of(plan, PLOT_EXIT);
}
