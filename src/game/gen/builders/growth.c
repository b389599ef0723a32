// Cell growth. From the landmark in the middle, a random empty cell that has a
// filled neighbour is filled, over and over. That makes a dense warren; in
// halls-only mode a cell with two filled neighbours is skipped, which makes a maze.
#include "game/gen/builder.h"
#include "game/gen/dice.h"
#include "game/gen/sketch/cell_picker.h"
#include "game/gen/sketch/corridor.h"
#include "game/gen/sketch/room_list.h"

#define PERCENT_FILLED 45
#define PERCENT_HALLS_IN_A_WARREN 30
#define PERCENT_HALLS_IN_A_MAZE 78

// The cells of a row that have more than one dug neighbour.
static CellRow crowded(const CellRow *dug, int y) {
    const CellRow above = y > 0 ? dug[y - 1] : 0;
    const CellRow below = y + 1 < SKETCH_ROWS ? dug[y + 1] : 0;
    const CellRow left = dug[y] << 1;
    const CellRow right = dug[y] >> 1;
    return (above & below) | (left & right) | ((above | below) & (left | right));
}

// Brings some rows of the frontier up to date: the empty cells that could be filled next.
static void update_frontier(const FloorPlan *plan, CellPicker *frontier, int top, int bottom,
                            bool halls_only) {
    const Sketch *sketch = &plan->sketch;
    for (int y = int_max(top, 0); y < int_min(bottom, plan->spec.rows); y++) {
        CellRow beside[SIDE_COUNT];
        corridor_neighbours(sketch, sketch->dug, y, beside);
        const CellRow cells = (beside[0] | beside[1] | beside[2] | beside[3]) & ~sketch->dug[y] &
                              cell_row_span(0, plan->spec.columns) &
                              ~(halls_only ? crowded(sketch->dug, y) : 0);
        const CellRow old = frontier->cells[y];
        frontier->left += cell_row_count(cells & ~old) - cell_row_count(old & ~cells);
        frontier->cells[y] = cells;
    }
}

// Joins the cell to just one filled neighbour, for choice one at its side.
static void fill(FloorPlan *plan, Site site, Role role) {
    const Side choice = (Side)random_range(SIDE_BOTTOM, SIDE_COUNT);
    const Side side = corridor_side_toward(&plan->sketch, plan->sketch.dug, site, choice);
    sketch_dig(plan, site, role);
    sketch_join(plan, site, side, LINK_BOTH_WAYS);
}

// Tunnels on to the floor's top or bottom row from the cell that has grown nearest to it, the
// leftmost or the rightmost, and puts a door there.
static void add_door(FloorPlan *plan, int door, int edge_row, bool on_left) {
    int y = edge_row;
    while (!plan->sketch.dug[y]) {
        y += edge_row == 0 ? 1 : -1;
    }
    const CellRow dug = plan->sketch.dug[y];
    const Site nearest = {on_left ? __builtin_ctz(dug) : 31 - __builtin_clz(dug), y};
    Site end = {nearest.x, edge_row};
    if (box_contains(plot_box(&plan->sketch.plots[PLOT_LANDMARK]), end.x, end.y)) {
        end.x += on_left ? -1 : 1;
    }
    corridor_dig(plan, nearest, end, sketch_bounds(plan),
                 (Corridor){.role = ROLE_HALL, .kind = LINK_BOTH_WAYS});
    sketch_place(plan, door, end);
}

static void grow(FloorPlan *plan, bool halls_only) {
    const int columns = plan->spec.columns;
    const int rows = plan->spec.rows;
    room_list_choose(plan, 0);
    plan->sketch.narrow = halls_only;
    const Plot *landmark = &plan->sketch.plots[PLOT_LANDMARK];
    sketch_place(plan, PLOT_LANDMARK,
                 (Site){(columns - landmark->columns) / 2, (rows - landmark->rows) / 2});

    const int halls = halls_only ? PERCENT_HALLS_IN_A_MAZE : PERCENT_HALLS_IN_A_WARREN;
    CellRow cells[SKETCH_ROWS] = {0};
    CellPicker frontier = {.cells = cells};
    update_frontier(plan, &frontier, 0, rows, halls_only);
    for (int i = 0; i < columns * rows * PERCENT_FILLED / 100 && frontier.left > 0; i++) {
        const Site site = picker_next(&frontier);
        fill(plan, site, dice_chance(halls) ? ROLE_HALL : ROLE_PLAIN);
        update_frontier(plan, &frontier, site.y - 1, site.y + 2, halls_only);
    }
    const bool from_left = dice_chance(50);
    add_door(plan, PLOT_ENTRANCE, 0, from_left);
    add_door(plan, PLOT_EXIT, rows - 1, !from_left);
}

void growth_lay_out(FloorPlan *plan) {
    grow(plan, false);
}

void halls_lay_out(FloorPlan *plan) {
    grow(plan, true);
}
