// Binary space partition. Each leaf gets one room, and one corridor crosses
// each cut. So the floor is a tree of chambers, with choke points for gates
// and side chambers for their keys.
#include "gen/builder.h"
#include "gen/builders/partition.h"
#include "gen/dice.h"
#include "gen/sketch/corridor.h"
#include "gen/sketch/room_list.h"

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

// Puts a plot at a random place in `space`, which is part of the leaf.
static bool furnish(FloorPlan *plan, Tree *tree, int leaf, Box space, int index) {
    const Plot *plot = &plan->sketch.plots[index];
    Site corner;
    corner.x = random_range(space.left, space.right - plot->columns + 1);
    corner.y = random_range(space.top, space.bottom - plot->rows + 1);
    corner = sketch_corner_for(plan, index, corner);
    if (!sketch_is_clear(plan, site_box(corner, plot->columns, plot->rows))) {
        return false;
    }
    sketch_place(plan, index, corner);
    tree->plots[leaf] = (uint8_t)index;
    tree->leaves[leaf] = UINT64_C(1) << leaf;
    return true;
}

// A leaf keeps its last row and column as rock, unless they are the floor's.
static void furnish_from_list(FloorPlan *plan, Tree *tree, int leaf) {
    Box space = tree->parts[leaf].box;
    space.right -= space.right < plan->spec.columns;
    space.bottom -= space.bottom < plan->spec.rows;
    const int plot = room_list_next(plan, space.right - space.left, space.bottom - space.top);
    if (plot != NO_PLOT) {
        furnish(plan, tree, leaf, space, plot);
    }
}

// Joins the closest two rooms that lie on opposite sides of a part's cut.
static void cross_cut(FloorPlan *plan, const Tree *tree, int part) {
    const int halves = tree->parts[part].halves;
    int shortest = INT32_MAX;
    Box from = {0};
    Box to = {0};
    for (uint64_t these = tree->leaves[halves]; these; these &= these - 1) {
        const Box one = room_in(plan, tree, __builtin_ctzll(these));
        for (uint64_t those = tree->leaves[halves + 1]; those; those &= those - 1) {
            const Box other = room_in(plan, tree, __builtin_ctzll(those));
            if (corridor_length(one, other) < shortest) {
                shortest = corridor_length(one, other);
                from = one;
                to = other;
            }
        }
    }
    if (shortest != INT32_MAX) {
        corridor_join(plan, from, to, box_including(from, to), hall);
    }
}

// A door is the room of the leaf that it is in, unless the floor is too small to spare one.
static void add_door(FloorPlan *plan, Tree *tree, int door, Site site) {
    const int leaf = leaf_at(tree, site);
    if (tree->leaves[leaf]) {
        sketch_place(plan, door, site);
        corridor_join(plan, site_box(site, 1, 1), room_in(plan, tree, leaf), sketch_bounds(plan),
                      hall);
    } else {
        furnish(plan, tree, leaf, site_box(site, 1, 1), door);
    }
}

void bsp_lay_out(FloorPlan *plan) {
    const int columns = plan->spec.columns;
    const int rows = plan->spec.rows;
    room_list_choose(plan, PLAIN_ROOMS);
    const Plot *landmark = &plan->sketch.plots[PLOT_LANDMARK];
    Tree tree = {0};
    tree.count = partition_split(sketch_bounds(plan), int_max(LEAST_LEAF, landmark->columns),
                                 int_max(LEAST_LEAF - 1, landmark->rows), tree.parts);

    const int middle = leaf_at(&tree, (Site){columns / 2, rows / 2});
    furnish(plan, &tree, middle, tree.parts[middle].box, PLOT_LANDMARK);
    const int edge = dice_chance(50) ? 0 : columns - 1;
    add_door(plan, &tree, PLOT_ENTRANCE, (Site){edge, random_range(0, rows / 2)});
    add_door(plan, &tree, PLOT_EXIT, (Site){columns - 1 - edge, random_range(rows / 2, rows)});
    for (int i = 0; i < tree.count; i++) {
        if (!tree.parts[i].halves && !tree.leaves[i]) {
            furnish_from_list(plan, &tree, i);
        }
    }
    for (int i = tree.count - 1; i >= 0; i--) {
        const int halves = tree.parts[i].halves;
        if (halves) {
            cross_cut(plan, &tree, i);
            tree.leaves[i] = tree.leaves[halves] | tree.leaves[halves + 1];
        }
    }
    room_list_close(plan);
}
