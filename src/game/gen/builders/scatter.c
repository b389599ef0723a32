// Scatter and triangulate, first stage. Rooms are thrown down round the
// landmark and steered apart, so that they end up wall to wall like the halls
// of one building. game/gen/builders/spanning_tree.c joins them.
#include "game/gen/builder.h"
#include "game/gen/dice.h"
#include "game/gen/sketch/corridor.h"
#include "game/gen/sketch/room_list.h"

#define CELLS_TO_A_ROOM 6
#define STEERING_ROUNDS 4
#define STRAY_DISTANCE 2

// Box n is plot n's. The first three are pinned.
typedef struct {
    Box boxes[MAX_PLOTS];
    uint32_t kept; // a bit for each
} Scatter;

#define PINNED ((1U << PLOT_FIRST_FREE) - 1)

static Box moved(Box box, int x, int y) {
    return (Box){box.left + x, box.top + y, box.right + x, box.bottom + y};
}

static void pin(FloorPlan *plan, Scatter *scatter, int plot, Site corner) {
    sketch_place(plan, plot, sketch_corner_for(plan, plot, corner));
    scatter->boxes[plot] = plot_box(&plan->sketch.plots[plot]);
}

static void throw_down(const FloorPlan *plan, Scatter *scatter) {
    for (int i = PLOT_FIRST_FREE; i < plan->sketch.plot_count; i++) {
        const Plot *plot = &plan->sketch.plots[i];
        Site corner;
        corner.x = random_range(0, plan->spec.columns - plot->columns + 1);
        corner.y = random_range(0, plan->spec.rows - plot->rows + 1);
        scatter->boxes[i] = site_box(corner, plot->columns, plot->rows);
        if (room_list_is_passage(plot) && sketch_holds(plan, scatter->boxes[i])) {
            scatter->kept |= 1U << i;
        }
    }
}

// The first of `others` that a box overlaps, or NO_PLOT.
static int first_overlap(const Scatter *scatter, Box box, uint32_t others) {
    for (; others; others &= others - 1) {
        if (box_overlaps(box, scatter->boxes[__builtin_ctz(others)])) {
            return __builtin_ctz(others);
        }
    }
    return NO_PLOT;
}

// Moves a box just clear of another, the shortest way.
static Box pushed_off(Box box, Box other) {
    const int left = other.left - box.right;
    const int right = other.right - box.left;
    const int up = other.top - box.bottom;
    const int down = other.bottom - box.top;
    const int x = -left == right ? dice_direction() * right : -left < right ? left : right;
    const int y = -up == down ? dice_direction() * down : -up < down ? up : down;
    return int_abs(x) <= int_abs(y) ? moved(box, x, 0) : moved(box, 0, y);
}

// Each box gives way to those before it. One that is pushed outside or finds no gap is dropped.
static void steer_apart(const FloorPlan *plan, Scatter *scatter) {
    uint32_t settled = PINNED;
    for (uint32_t left = scatter->kept & ~PINNED; left; left &= left - 1) {
        Box *box = &scatter->boxes[__builtin_ctz(left)];
        int other = first_overlap(scatter, *box, settled);
        for (int round = 0; round < STEERING_ROUNDS && other != NO_PLOT; round++) {
            *box = pushed_off(*box, scatter->boxes[other]);
            other = first_overlap(scatter, *box, settled);
        }
        if (other == NO_PLOT && sketch_holds(plan, *box)) {
            settled |= 1U << __builtin_ctz(left);
        }
    }
    scatter->kept = settled;
}

static void drop_strays(Scatter *scatter) {
    for (uint32_t left = scatter->kept & ~PINNED; left; left &= left - 1) {
        const int i = __builtin_ctz(left);
        const Box near = box_grown(scatter->boxes[i], STRAY_DISTANCE, STRAY_DISTANCE);
        if (first_overlap(scatter, near, scatter->kept & ~(1U << i)) == NO_PLOT) {
            scatter->kept &= ~(1U << i);
        }
    }
}

// Makes one hall of two plain rooms that touch, if the chapter has a room that size.
static bool merge_pair(FloorPlan *plan, Scatter *scatter, int a, int b) {
    Plot *plots = plan->sketch.plots;
    if (plots[a].role != ROLE_PLAIN || plots[b].role != ROLE_PLAIN ||
        corridor_length(scatter->boxes[a], scatter->boxes[b]) != 0) {
        return false;
    }
    const Box hall = box_including(scatter->boxes[a], scatter->boxes[b]);
    const TemplateQuery query = {.columns = hall.right - hall.left, .rows = hall.bottom - hall.top};
    TemplateEntry entry;
    if (query.columns + query.rows > ROOM_MAX_SPAN ||
        first_overlap(scatter, hall, scatter->kept & ~(1U << a | 1U << b)) != NO_PLOT ||
        !catalog_pick(plan, &query, &entry)) {
        return false;
    }
    scatter->boxes[a] = hall;
    scatter->kept &= ~(1U << b);
    plots[a].columns = entry.columns;
    plots[a].rows = entry.rows;
    return true;
}

void scatter_lay_out(FloorPlan *plan) {
    const int columns = plan->spec.columns;
    const int rows = plan->spec.rows;
    room_list_choose(plan, columns * rows / CELLS_TO_A_ROOM);
    Scatter scatter = {.kept = PINNED};
    Site corner;
    corner.x = (columns - plan->sketch.plots[PLOT_LANDMARK].columns) / 2 + random_range(-2, 3);
    corner.y = rows / 2 - random_range(0, 3);
    pin(plan, &scatter, PLOT_LANDMARK, corner);
    const int edge = dice_chance(50) ? 0 : columns - 1;
    pin(plan, &scatter, PLOT_ENTRANCE, (Site){edge, 0});
    pin(plan, &scatter, PLOT_EXIT, (Site){columns - 1 - edge, rows - 1});

    throw_down(plan, &scatter);
    steer_apart(plan, &scatter);
    drop_strays(&scatter);
    for (int a = PLOT_FIRST_FREE; a < plan->sketch.plot_count; a++) {
        if (scatter.kept >> a & 1) {
            uint32_t later = scatter.kept & ~0U << (a + 1);
            while (later && !merge_pair(plan, &scatter, a, __builtin_ctz(later))) {
                later &= later - 1;
            }
            sketch_place(plan, a, (Site){scatter.boxes[a].left, scatter.boxes[a].top});
        }
    }
    room_list_close(plan);
}
