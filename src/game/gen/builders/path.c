// The solution path. The route starts in a top corner, wanders a little along each
// row, drops, and ends in a bottom corner, crossing the landmark on its way. It turns
// back only near a wall, so it goes down in flights of stairs, with rock between them.
#include "game/gen/builder.h"
#include "game/gen/dice.h"
#include "game/gen/sketch/corridor.h"
#include "game/gen/sketch/room_list.h"

#define SHORTEST_WANDER 2
#define LONGEST_WANDER 3
#define CELLS_TO_A_BRANCH 40

typedef struct {
    Site at;
    int direction;
    Box landmark;
    bool landmark_crossed;
} Walker;

static void walk_to(FloorPlan *plan, Walker *walker, int x, int y) {
    corridor_dig(plan, walker->at, (Site){x, y}, sketch_bounds(plan),
                 (Corridor){.role = ROLE_PLAIN, .kind = LINK_ONWARD});
    walker->at = (Site){x, y};
}

static int space_ahead(const FloorPlan *plan, const Walker *walker) {
    return walker->direction > 0 ? plan->spec.columns - 1 - walker->at.x : walker->at.x;
}

// In at one side, and out at the foot of the other.
static void cross_landmark(FloorPlan *plan, Walker *walker) {
    const Box landmark = walker->landmark;
    walker->direction = walker->at.x < landmark.left ? 1 : -1;
    walker->landmark_crossed = true;
    walk_to(plan, walker, walker->direction > 0 ? landmark.right : landmark.left - 1,
            landmark.bottom - 1);
}

// Goes along the row to a cell that has rock under it.
static void wander(FloorPlan *plan, Walker *walker) {
    const int space = int_min(space_ahead(plan, walker), LONGEST_WANDER);
    int x = walker->at.x + walker->direction * random_range(space - (space + 1) / 3, space + 1);
    if (box_contains(walker->landmark, x, walker->at.y + 1)) {
        x = walker->direction > 0 ? walker->landmark.right : walker->landmark.left - 1;
    }
    walk_to(plan, walker, x, walker->at.y);
}

// True if a shaft of this many rows can be sunk from the walker without passing the landmark by.
static bool can_sink(const FloorPlan *plan, const Walker *walker, int rows) {
    const Site at = walker->at;
    const int floor = walker->landmark_crossed ? plan->spec.rows : walker->landmark.bottom;
    const bool by_a_wall = at.x == 0 || at.x == plan->spec.columns - 1; // the exit may go there
    return at.y + rows <= floor && !(by_a_wall && at.y + rows == plan->spec.rows) &&
           sketch_is_clear(plan, (Box){at.x, at.y + 1, at.x + 1, at.y + rows});
}

// Goes down a row, or a whole pit if the floor has one. Near a wall it turns back, and then goes
// down two rows if it can: one road straight under another leaves a thin, level band between them.
static void drop(FloorPlan *plan, Walker *walker) {
    const bool turns = space_ahead(plan, walker) < SHORTEST_WANDER;
    int depth = turns && can_sink(plan, walker, 3) ? 2 : 1;
    for (int i = PLOT_FIRST_FREE; i < plan->sketch.plot_count; i++) {
        const Plot *pit = &plan->sketch.plots[i];
        if (pit->role == ROLE_SET_PIECE && !pit->placed && pit->columns == 1 &&
            can_sink(plan, walker, pit->rows)) {
            sketch_place(plan, i, walker->at);
            depth = pit->rows - 1;
        }
    }
    walk_to(plan, walker, walker->at.x, walker->at.y + depth);
    if (turns) {
        walker->direction = -walker->direction;
    }
}

void path_lay_out(FloorPlan *plan) {
    const int columns = plan->spec.columns;
    const int rows = plan->spec.rows;
    room_list_choose(plan, columns * rows / CELLS_TO_A_BRANCH);

    const Plot *landmark = &plan->sketch.plots[PLOT_LANDMARK];
    Site corner;
    corner.x = random_range(1, columns - landmark->columns);
    corner.y = random_range(0, rows - landmark->rows);
    sketch_place(plan, PLOT_LANDMARK, corner);

    const int first_direction = dice_direction();
    Walker walker = {.at = {first_direction > 0 ? 0 : columns - 1, 0},
                     .direction = first_direction,
                     .landmark = plot_box(landmark)};
    sketch_place(plan, PLOT_ENTRANCE, walker.at);
    while (walker.at.y < rows - 1) { // each turn goes down
        if (!walker.landmark_crossed && walker.at.y >= walker.landmark.top) {
            cross_landmark(plan, &walker);
        }
        wander(plan, &walker);
        drop(plan, &walker);
    }
    // A wide floor is crossed from end to end. Any other ends in the farther corner.
    if (2 * columns > 3 * rows) {
        walker.direction = first_direction;
    }
    walk_to(plan, &walker, walker.direction > 0 ? columns - 1 : 0, rows - 1);
    sketch_place(plan, PLOT_EXIT, walker.at);
}
