// The aisles builder. Level aisles run from wall to wall, like shelves, and two wells join each to
// the next. One well of each pair is on a stair that goes straight from the entrance, through the
// landmark, to the exit. The other is against a wall, and so on a longer way round.
#include "game/gen/builder.h"
#include "game/gen/dice.h"
#include "game/gen/sketch/corridor.h"
#include "game/gen/sketch/room_list.h"

#define AISLE_SPACING 3 // in rows, at most
#define MOST_AISLES (SKETCH_ROWS / 2)

typedef struct {
    int rows[MOST_AISLES];
    int count;
    int landmark_aisle; // the one that the landmark stands on
    int direction;      // from the entrance to the exit
} Aisles;

// The first is the top row and the last the bottom one, with the rest spread evenly between.
static void choose_rows(const FloorPlan *plan, Aisles *aisles) {
    const int depth = plan->spec.rows - 1;
    const int gaps = (depth + AISLE_SPACING - 1) / AISLE_SPACING;
    const int rounding = random_range(0, gaps);
    aisles->count = gaps + 1;
    for (int i = 0; i <= gaps; i++) {
        aisles->rows[i] = (i * depth + rounding) / gaps;
    }
}

// The column that is so many from the entrance's wall. It is its own inverse.
static int column_at(const FloorPlan *plan, const Aisles *aisles, int along) {
    return aisles->direction > 0 ? along : plan->spec.columns - 1 - along;
}

// It keeps a column clear for a well on each side, besides the walls', if the floor is wide enough.
static Box place_landmark(FloorPlan *plan, Aisles *aisles) {
    const Plot *landmark = &plan->sketch.plots[PLOT_LANDMARK];
    const int slack = plan->spec.columns - landmark->columns;
    const int margin = int_min(2, slack / 2);
    aisles->landmark_aisle = random_range(1, int_max(2, aisles->count - 1));
    Site corner;
    corner.x = random_range(margin, slack - margin + 1);
    corner.y = aisles->rows[aisles->landmark_aisle] + 1 - landmark->rows;
    sketch_place(plan, PLOT_LANDMARK, sketch_corner_for(plan, PLOT_LANDMARK, corner));
    return plot_box(landmark);
}

static void dig(FloorPlan *plan, Site from, Site to, Role role) {
    corridor_dig(plan, from, to, sketch_bounds(plan),
                 (Corridor){.role = role, .kind = LINK_BOTH_WAYS});
}

// It is dug in three parts, so that it leaves its row only to get through the landmark.
static void dig_aisle(FloorPlan *plan, int y, Box landmark) {
    const Site before = {landmark.left - 1, y};
    const Site after = {landmark.right, y};
    dig(plan, (Site){0, y}, before, ROLE_PLAIN);
    dig(plan, before, after, ROLE_PLAIN);
    dig(plan, after, (Site){plan->spec.columns - 1, y}, ROLE_PLAIN);
}

static void dig_well(FloorPlan *plan, const Aisles *aisles, int gap, int along) {
    const int x = column_at(plan, aisles, along);
    dig(plan, (Site){x, aisles->rows[gap]}, (Site){x, aisles->rows[gap + 1]}, ROLE_HALL);
}

// The wells above the landmark's aisle come before the landmark, and the rest after it. Each is as
// far along as the one above, or farther.
static void dig_stair(FloorPlan *plan, const Aisles *aisles, Box landmark) {
    const int left = column_at(plan, aisles, landmark.left);
    const int right = column_at(plan, aisles, landmark.right - 1);
    const int before = int_min(left, right) - 1;
    const int after = int_max(left, right) + 1;
    int along = int_min(1, before);
    for (int gap = 0; gap + 1 < aisles->count; gap++) {
        const bool above = gap < aisles->landmark_aisle;
        const int least = above ? along : int_max(along, after);
        const int most = above ? before : int_max(least, plan->spec.columns - 2);
        along = random_range(least, most + 1);
        dig_well(plan, aisles, gap, along);
    }
}

// The first is at the exit's wall and the last at the entrance's, so that neither is a short cut.
static void dig_wall_wells(FloorPlan *plan, const Aisles *aisles) {
    const int gaps = aisles->count - 1;
    for (int gap = 0; gap < gaps; gap++) {
        const bool far = gap == 0 || (gap + 1 < gaps && dice_chance(50));
        dig_well(plan, aisles, gap, far ? plan->spec.columns - 1 : 0);
    }
}

// An aisle goes round a landmark whose ports are far from it, which then needs a way of its own.
static void join_if_missed(FloorPlan *plan, Box landmark, int aisle_row) {
    Site door = {landmark.left, landmark.top};
    for (int y = landmark.top; y < landmark.bottom; y++) {
        for (int x = landmark.left; x < landmark.right; x++) {
            if (sketch_joins(plan, (Site){x, y})) {
                return;
            }
        }
        if (sketch_lanes(plan, (Site){door.x, y}, SIDE_LEFT, true, true)) {
            door.y = y;
        }
    }
    dig(plan, (Site){door.x - 1, aisle_row}, site_beside(door, SIDE_LEFT), ROLE_HALL);
    sketch_join(plan, door, SIDE_LEFT, LINK_BOTH_WAYS);
}

void aisles_lay_out(FloorPlan *plan) {
    room_list_choose(plan, 0);
    Aisles aisles = {.direction = dice_direction()};
    choose_rows(plan, &aisles);
    const Box landmark = place_landmark(plan, &aisles);
    sketch_place(plan, PLOT_ENTRANCE, (Site){column_at(plan, &aisles, 0), 0});
    sketch_place(plan, PLOT_EXIT,
                 (Site){column_at(plan, &aisles, plan->spec.columns - 1), plan->spec.rows - 1});
    for (int i = 0; i < aisles.count; i++) {
        dig_aisle(plan, aisles.rows[i], landmark);
    }
    dig_stair(plan, &aisles, landmark);
    dig_wall_wells(plan, &aisles);
    join_if_missed(plan, landmark, aisles.rows[aisles.landmark_aisle]);
}
