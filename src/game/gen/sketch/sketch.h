// Builders sketch a floor as single cells joined to their neighbours. Any such
// sketch can be built, because a room of one cell can take any links. Shared
// stages then raise bigger rooms over it wherever a template has the ports for
// every way that crosses its border. A room that does not fit stays as cells,
// so nothing is ever undone or retried, whatever templates there are.
//
//   room list -> builder -> raise plots -> side rooms -> merge -> rooms and links
#pragma once

#include "game/gen/layout.h"

// A cell's place in the floor.
typedef struct {
    int x, y;
} Site;

static inline Site site_beside(Site site, Side side) {
    return (Site){site.x + (side == SIDE_RIGHT) - (side == SIDE_LEFT),
                  site.y + (side == SIDE_BOTTOM) - (side == SIDE_TOP)};
}

static inline Box site_box(Site site, int columns, int rows) {
    return (Box){site.x, site.y, site.x + columns, site.y + rows};
}

// The cell of a box that is nearest to a site.
static inline Site site_clamped(Site site, Box box) {
    return (Site){int_clamp(site.x, box.left, box.right - 1),
                  int_clamp(site.y, box.top, box.bottom - 1)};
}

static inline Box plot_box(const Plot *plot) {
    return site_box((Site){plot->x, plot->y}, plot->columns, plot->rows);
}

static inline Box sketch_bounds(const FloorPlan *plan) {
    return (Box){0, 0, plan->spec.columns, plan->spec.rows};
}

static inline bool sketch_holds(const FloorPlan *plan, Box box) {
    return box.left >= 0 && box.top >= 0 && box.right <= plan->spec.columns &&
           box.bottom <= plan->spec.rows;
}

// The columns from `left` up to but not including `right`.
static inline CellRow cell_row_span(int left, int right) {
    CHECK(left >= 0 && right >= left);
    return (1U << right) - (1U << left);
}

static inline bool sketch_is_dug(const FloorPlan *plan, Site site) {
    return (unsigned)site.y < SKETCH_ROWS && (unsigned)site.x < SKETCH_COLUMNS &&
           (plan->sketch.dug[site.y] >> site.x & 1);
}

// A bit for each side by which a cell is joined to a neighbour, in either direction.
static inline unsigned sketch_joins(const FloorPlan *plan, Site site) {
    const unsigned ways = plan->sketch.ways[site.y][site.x];
    return (ways | ways >> SIDE_COUNT) % (1U << SIDE_COUNT);
}

static inline bool sketch_is_spare(const FloorPlan *plan, Site site) {
    return plan->sketch.spare[site.y] >> site.x & 1;
}

// True if nothing in the box is dug. It may reach outside the floor.
bool sketch_is_clear(const FloorPlan *plan, Box box);

// Makes a spare cell, plain or hall. One that is dug already stays as it is.
void sketch_dig(FloorPlan *plan, Site site, Role role);

// Joins a dug cell to the dug cell beside it. A way that is open stays open.
void sketch_join(FloorPlan *plan, Site site, Side side, LinkKind kind);

// The lanes on a side of a cell, as two bits, that allow the ways asked for.
unsigned sketch_lanes(const FloorPlan *plan, Site site, Side side, bool way_in, bool way_out);

// The corner nearest to `corner` at which a plot is inside the floor. The
// landmark keeps a column free on each side, so that it can always be crossed.
Site sketch_corner_for(const FloorPlan *plan, int plot, Site corner);

// Digs a plot of the room list, with its cells joined. The landmark gets its
// template at once, so place it before digging anything near.
void sketch_place(FloorPlan *plan, int index, Site corner);

// To raise a room is to put it over the cells of a box, dug or not. It is done if a template of
// that size and role suits every way across its border. Its dug cells must be spare.
bool sketch_raise(FloorPlan *plan, Box box, Role role);
