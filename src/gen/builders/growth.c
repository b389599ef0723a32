// Cell growth. From the landmark in the middle, a random empty cell that has a
// filled neighbour is filled, over and over. That makes a dense warren; in
// halls-only mode a cell with two filled neighbours is skipped, which makes a maze.
#include "gen/builder.h"
#include "gen/dice.h"
#include "gen/sketch/corridor.h"
#include "gen/sketch/room_list.h"

#define PERCENT_FILLED 45

// The cells of a row that have more than one dug neighbour.
static CellRow crowded(const CellRow *dug, int y) {
    const CellRow above = y > 0 ? dug[y - 1] : 0;
    const CellRow below = y + 1 < SKETCH_ROWS ? dug[y + 1] : 0;
    const CellRow left = dug[y] << 1;
    const CellRow right = dug[y] >> 1;
    return (above & below) | (left & right) | ((above | below) & (left | right));
}

// The empty cells that could be filled next, and how many each row has.
typedef struct {
    CellRow cells[SKETCH_ROWS];
    int counts[SKETCH_ROWS];
    int total;
} Frontier;

static void survey(const FloorPlan *plan, Frontier *frontier, int top, int bottom,
                   bool halls_only) {
    const Sketch *sketch = &plan->sketch;
    for (int y = int_max(top, 0); y < int_min(bottom, plan->spec.rows); y++) {
        CellRow beside[SIDE_COUNT];
        corridor_neighbours(sketch, sketch->dug, y, beside);
        frontier->cells[y] = (beside[0] | beside[1] | beside[2] | beside[3]) & ~sketch->dug[y] &
                             cell_row_span(0, plan->spec.columns) &
                             ~(halls_only ? crowded(sketch->dug, y) : 0);
        frontier->total -= frontier->counts[y];
        frontier->counts[y] = __builtin_popcount(frontier->cells[y]);
        frontier->total += frontier->counts[y];
    }
}

static Site pick(const Frontier *frontier) {
    int skip = random_range(0, frontier->total);
    int y = 0;
    for (; skip >= frontier->counts[y]; y++) {
        skip -= frontier->counts[y];
    }
    CellRow cells = frontier->cells[y];
    for (; skip > 0; skip--) {
        cells &= cells - 1;
    }
    return (Site){__builtin_ctz(cells), y};
}

// Fills a cell of the frontier and joins it to one filled neighbour, for choice one at its side.
static void fill(FloorPlan *plan, Site site, Role role) {
    CellRow beside[SIDE_COUNT];
    corridor_neighbours(&plan->sketch, plan->sketch.dug, site.y, beside);
    int side = random_range(1, SIDE_COUNT);
    for (int i = 1; i < SIDE_COUNT && !(beside[side] >> site.x & 1); i++) {
        side = (side + SIDE_COUNT - 1) % SIDE_COUNT;
    }
    sketch_dig(plan, site, role);
    sketch_join(plan, site, (Side)side, LINK_BOTH_WAYS);
}

// Tunnels on to the floor's edge from the cell that has grown nearest to it, and puts a door there.
static void add_door(FloorPlan *plan, int door, int edge, int first_row) {
    Site nearest = {-SKETCH_COLUMNS, 0};
    for (int i = 0; i < plan->spec.rows; i++) {
        const int y = (first_row + i) % plan->spec.rows;
        const CellRow dug = plan->sketch.dug[y];
        if (dug) {
            const int x = edge == 0 ? __builtin_ctz(dug) : 31 - __builtin_clz(dug);
            if (nearest.x < 0 || int_abs(edge - x) < int_abs(edge - nearest.x)) {
                nearest = (Site){x, y};
            }
        }
    }
    corridor_dig(plan, nearest, (Site){edge, nearest.y}, sketch_bounds(plan),
                 (Corridor){.role = ROLE_HALL, .kind = LINK_BOTH_WAYS});
    sketch_place(plan, door, (Site){edge, nearest.y});
}

static void grow(FloorPlan *plan, bool halls_only) {
    const int columns = plan->spec.columns;
    const int rows = plan->spec.rows;
    room_list_choose(plan, 0);
    plan->sketch.spread = halls_only ? SPREAD_NEVER : SPREAD_APART;
    const Plot *landmark = &plan->sketch.plots[PLOT_LANDMARK];
    sketch_place(plan, PLOT_LANDMARK,
                 (Site){(columns - landmark->columns) / 2, (rows - landmark->rows) / 2});

    Frontier frontier = {0};
    survey(plan, &frontier, 0, rows, halls_only);
    for (int i = 0; i < columns * rows * PERCENT_FILLED / 100 && frontier.total > 0; i++) {
        const Site site = pick(&frontier);
        fill(plan, site, halls_only || dice_chance(30) ? ROLE_HALL : ROLE_PLAIN);
        survey(plan, &frontier, site.y - 1, site.y + 2, halls_only);
    }
    const int entrance_edge = dice_chance(50) ? 0 : columns - 1;
    add_door(plan, PLOT_ENTRANCE, entrance_edge, 0);
    add_door(plan, PLOT_EXIT, columns - 1 - entrance_edge, rows * 2 / 3);
}

void growth_lay_out(FloorPlan *plan) {
    grow(plan, false);
}

void halls_lay_out(FloorPlan *plan) {
    grow(plan, true);
}
