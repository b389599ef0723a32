// Binary space partition. Each leaf gets one room, and one corridor crosses
// each cut. So the floor is a tree of chambers, with choke points for gates
// and side chambers for their keys.
#include "game/gen/builder.h"
#include "game/gen/builders/partition.h"
#include "game/gen/dice.h"
#include "game/gen/sketch/corridor.h"
#include "game/gen/sketch/room_list.h"

#define LEAST_LEAF 3
#define PLAIN_ROOMS 16

typedef struct {
    Part parts[MAX_PARTS];
    uint8_t plots[MAX_PARTS];   // each leaf's room
    uint64_t leaves[MAX_PARTS]; // a bit for each leaf with a room in each part
    int count;
} Tree;

static const Corridor hall = {.role = ROLE_HALL, .kind = LINK_BOTH_WAYS};

static int leaf_at(const Tree *tree, Site site) {
    int part = 0;
    while (tree->parts[part].halves) { // halves come later in the array
        const int first = tree->parts[part].halves;
        part = first + !box_contains(tree->parts[first].box, site.x, site.y);
    }
    return part;
}

static Box room_in(const FloorPlan *plan, const Tree *tree, int leaf) {
    return plot_box(&plan->sketch.plots[tree->plots[leaf]]);
}

static void assign(Tree *tree, int leaf, int plot) {
    tree->plots[leaf] = (uint8_t)plot;
    tree->leaves[leaf] = UINT64_C(1) << leaf;
}

// Puts a plot at a random place in `space`, which is part of the leaf.
static void place_in_leaf(FloorPlan *plan, Tree *tree, int leaf, Box space, int index) {
    const Plot *plot = &plan->sketch.plots[index];
    Site corner;
    corner.x = random_range(space.left, space.right - plot->columns + 1);
    corner.y = random_range(space.top, space.bottom - plot->rows + 1);
    corner = sketch_corner_for(plan, index, corner);
    if (sketch_is_clear(plan, site_box(corner, plot->columns, plot->rows))) {
        sketch_place(plan, index, corner);
        assign(tree, leaf, index);
    }
}

// The biggest plot left that fits, or NO_PLOT.
static int plot_for(const FloorPlan *plan, Box space) {
    int best = NO_PLOT;
    int most_cells = 0;
    for (int i = PLOT_FIRST_FREE; i < plan->sketch.plot_count; i++) {
        const Plot *plot = &plan->sketch.plots[i];
        if (!plot->placed && room_list_is_passage(plot) &&
            plot->columns * plot->rows > most_cells && plot->columns <= space.right - space.left &&
            plot->rows <= space.bottom - space.top) {
            best = i;
            most_cells = plot->columns * plot->rows;
        }
    }
    return best;
}

// A leaf keeps its last row and column as rock, unless they are the floor's, and a door's column.
static void place_from_list(FloorPlan *plan, Tree *tree, int leaf) {
    Box space = tree->parts[leaf].box;
    const bool has_door = !sketch_is_clear(plan, space);
    space.left += space.left == 0 && has_door;
    space.right -= space.right < plan->spec.columns || has_door;
    space.bottom -= space.bottom < plan->spec.rows;
    const int plot = plot_for(plan, space);
    if (plot != NO_PLOT) {
        place_in_leaf(plan, tree, leaf, space, plot);
    }
}

// Short corridors are best, and then those near the landmark, which keeps the route from rambling.
static int crossing_cost(const FloorPlan *plan, Box one, Box other) {
    const Box landmark = plot_box(&plan->sketch.plots[PLOT_LANDMARK]);
    return 3 * corridor_length(one, other) + corridor_length(one, landmark) +
           corridor_length(other, landmark);
}

// Joins two rooms that lie on opposite sides of a part's cut.
static void cross_cut(FloorPlan *plan, const Tree *tree, int part) {
    const int halves = tree->parts[part].halves;
    int least = INT32_MAX;
    Box from = {0};
    Box to = {0};
    for (uint64_t these = tree->leaves[halves]; these; these &= these - 1) {
        const Box one = room_in(plan, tree, __builtin_ctzll(these));
        for (uint64_t those = tree->leaves[halves + 1]; those; those &= those - 1) {
            const Box other = room_in(plan, tree, __builtin_ctzll(those));
            const int cost = crossing_cost(plan, one, other);
            if (cost < least) {
                least = cost;
                from = one;
                to = other;
            }
        }
    }
    if (least != INT32_MAX) {
        corridor_join(plan, from, to, box_including(from, to), hall);
    }
}

// A door joins its leaf's room, or stands in for one.
static void join_door(FloorPlan *plan, Tree *tree, int door) {
    const Box box = plot_box(&plan->sketch.plots[door]);
    const int leaf = leaf_at(tree, (Site){box.left, box.top});
    if (tree->leaves[leaf]) {
        corridor_join(plan, box, room_in(plan, tree, leaf), sketch_bounds(plan), hall);
    } else {
        assign(tree, leaf, door);
    }
}

void bsp_lay_out(FloorPlan *plan) {
    const int columns = plan->spec.columns;
    const int rows = plan->spec.rows;
    room_list_choose(plan, PLAIN_ROOMS);
    const Plot *landmark = &plan->sketch.plots[PLOT_LANDMARK];
    Tree tree = {0};
    tree.count = partition_split(sketch_bounds(plan), int_max(LEAST_LEAF, landmark->columns),
                                 int_max(LEAST_LEAF, landmark->rows), tree.parts);

    const int middle = leaf_at(&tree, (Site){columns / 2, rows / 2});
    place_in_leaf(plan, &tree, middle, tree.parts[middle].box, PLOT_LANDMARK);
    const int edge = dice_chance(50) ? 0 : columns - 1;
    sketch_place(plan, PLOT_ENTRANCE, (Site){edge, random_range(0, rows / 4)});
    sketch_place(plan, PLOT_EXIT, (Site){columns - 1 - edge, rows - 1 - random_range(0, rows / 4)});
    for (int i = 0; i < tree.count; i++) {
        if (!tree.parts[i].halves && !tree.leaves[i]) {
            place_from_list(plan, &tree, i);
        }
    }
    join_door(plan, &tree, PLOT_ENTRANCE);
    join_door(plan, &tree, PLOT_EXIT);
    for (int i = tree.count - 1; i >= 0; i--) {
        const int halves = tree.parts[i].halves;
        if (halves) {
            cross_cut(plan, &tree, i);
            tree.leaves[i] = tree.leaves[halves] | tree.leaves[halves + 1];
        }
    }
    room_list_close(plan);
}
