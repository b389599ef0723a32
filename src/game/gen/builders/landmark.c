// The landmark builder. The landmark stands in the middle, and long lines of
// rooms run out from it to the floor's edges. The entrance ends the high line on
// one side and the exit the low line on the other, and nothing else joins the two sides.
#include "game/gen/builder.h"
#include "game/gen/dice.h"
#include "game/gen/sketch/corridor.h"
#include "game/gen/sketch/room_list.h"

#define BRANCH_ROOMS 3

// Runs a line up and a line down from one side of the landmark. One ends at the door.
static void run_lines(FloorPlan *plan, int direction, int door, bool door_is_high) {
    const Box landmark = plot_box(&plan->sketch.plots[PLOT_LANDMARK]);
    const int rows = plan->spec.rows;
    const int edge = direction > 0 ? plan->spec.columns - 1 : 0;
    const Box half =
        direction > 0 ? (Box){landmark.left, 0, edge + 1, rows} : (Box){0, 0, landmark.right, rows};
    const Corridor line = {.role = ROLE_PLAIN, .kind = LINK_BOTH_WAYS, .slanting = true};

    const Site middle = {direction > 0 ? landmark.right - 1 : landmark.left,
                         (landmark.top + landmark.bottom) / 2};
    const int reach = random_range(1, 3);
    const Site fork = site_clamped((Site){middle.x + direction * reach, middle.y}, half);
    corridor_dig(plan, middle, fork, half, line);

    const int slack = dice_chance(30);
    const Site end = {edge, door_is_high ? slack : rows - 1 - slack};
    corridor_dig(plan, fork, end, half, line);
    const int short_by = int_min(random_range(0, 3), int_abs(edge - fork.x));
    corridor_dig(plan, fork, (Site){edge - direction * short_by, door_is_high ? rows - 1 : 0}, half,
                 line);
    sketch_place(plan, door, end);
}

void landmark_lay_out(FloorPlan *plan) {
    room_list_choose(plan, BRANCH_ROOMS);
    const Plot *landmark = &plan->sketch.plots[PLOT_LANDMARK];
    Site corner;
    corner.x = (plan->spec.columns - landmark->columns + random_range(-1, 3)) / 2;
    corner.y = (plan->spec.rows - landmark->rows + random_range(-1, 3)) / 2;
    sketch_place(plan, PLOT_LANDMARK, sketch_corner_for(plan, PLOT_LANDMARK, corner));

    const int direction = dice_direction();
    run_lines(plan, -direction, PLOT_ENTRANCE, true);
    run_lines(plan, direction, PLOT_EXIT, false);
}
