// Scatter and triangulate, second stage. The rooms' centres are triangulated,
// the edges of the minimum spanning tree become doors and short tunnels, and
// each room is classed by the direction of travel through it.
#include "game/gen/builder.h"
#include "game/gen/builders/delaunay.h"
#include "game/gen/sketch/corridor.h"
#include "game/gen/sketch/room_list.h"

typedef enum { TRAVEL_ACROSS, TRAVEL_CLIMB, TRAVEL_DROP } Travel;

// Node n is the nth placed plot, so the first three are numbered as their plots are.
typedef struct {
    Box boxes[MAX_VERTICES];
    uint8_t plots[MAX_VERTICES];
    Vertex centres[MAX_VERTICES];  // in tiles
    uint8_t parents[MAX_VERTICES]; // toward the entrance
    int count;
} Tree;

_Static_assert(MAX_VERTICES >= MAX_PLOTS, "every plot may be a node");

static void gather(const FloorPlan *plan, Tree *tree) {
    for (int i = 0; i < plan->sketch.plot_count; i++) {
        const Plot *plot = &plan->sketch.plots[i];
        if (plot->placed) {
            tree->centres[tree->count] =
                (Vertex){(int16_t)((2 * plot->x + plot->columns) * CELL_WIDTH / 2),
                         (int16_t)((2 * plot->y + plot->rows) * CELL_HEIGHT / 2)};
            tree->boxes[tree->count] = plot_box(plot);
            tree->plots[tree->count++] = (uint8_t)i;
        }
    }
}

// A tunnel costs more than any door, and a door between near centres costs least.
static int edge_cost(const Tree *tree, int a, int b) {
    const int tunnel = corridor_length(tree->boxes[a], tree->boxes[b]);
    return tunnel * FLOOR_MAX_WIDTH + int_abs(tree->centres[a].x - tree->centres[b].x) +
           2 * int_abs(tree->centres[a].y - tree->centres[b].y);
}

// Prim's method, from the entrance.
static void span(Tree *tree, const uint32_t *neighbours) {
    int costs[MAX_VERTICES];
    for (int i = 0; i < tree->count; i++) {
        costs[i] = INT32_MAX;
    }
    uint32_t outside = ((1U << tree->count) - 1) & ~(1U << PLOT_ENTRANCE);
    for (int node = PLOT_ENTRANCE; outside; outside &= ~(1U << node)) {
        for (uint32_t left = neighbours[node] & outside; left; left &= left - 1) {
            const int next = __builtin_ctz(left);
            const int cost = edge_cost(tree, node, next);
            if (cost < costs[next]) {
                costs[next] = cost;
                tree->parents[next] = (uint8_t)node;
            }
        }
        node = __builtin_ctz(outside);
        for (uint32_t left = outside; left; left &= left - 1) {
            if (costs[__builtin_ctz(left)] < costs[node]) {
                node = __builtin_ctz(left);
            }
        }
    }
}

static Travel travel_between(Box from, Box to) {
    if (to.top >= from.bottom) {
        return TRAVEL_DROP;
    }
    return to.bottom <= from.top ? TRAVEL_CLIMB : TRAVEL_ACROSS;
}

// A big room's class picks its ports. A small one's also picks its role: a
// dead end holds treasure, and one that is entered from above or below is a shaft.
static void classify(Plot *plot, Travel travel, bool dead_end) {
    if (plot->role == ROLE_PLAIN && plot->columns * plot->rows == 1) {
        plot->role = travel != TRAVEL_ACROSS ? ROLE_HALL : dead_end ? ROLE_TREASURE : ROLE_PLAIN;
    }
}

void spanning_tree_join(FloorPlan *plan) {
    Tree tree = {0};
    gather(plan, &tree);
    uint32_t neighbours[MAX_VERTICES];
    delaunay_triangulate(tree.centres, tree.count, neighbours);
    span(&tree, neighbours);

    uint32_t on_route = 0;
    for (int node = PLOT_EXIT; node != PLOT_ENTRANCE; node = tree.parents[node]) {
        on_route |= 1U << node;
    }
    uint32_t have_children = 0;
    for (int node = 0; node < tree.count; node++) {
        have_children |= node == PLOT_ENTRANCE ? 0 : 1U << tree.parents[node];
    }
    for (int node = 0; node < tree.count; node++) {
        if (node == PLOT_ENTRANCE) {
            continue;
        }
        const Box from = tree.boxes[tree.parents[node]];
        const Box to = tree.boxes[node];
        const Travel travel = travel_between(from, to);
        // Only the route may drop with no way back: whatever it leaves behind leads to it.
        const bool onward = travel == TRAVEL_DROP && (on_route >> node & 1);
        corridor_join(plan, from, to, box_including(from, to),
                      (Corridor){.role = ROLE_HALL, .kind = onward ? LINK_ONWARD : LINK_BOTH_WAYS});
        classify(&plan->sketch.plots[tree.plots[node]], travel, !(have_children >> node & 1));
    }
}
