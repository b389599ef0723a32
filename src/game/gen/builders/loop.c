// The loop. Rooms stand along a circle that is stretched to the floor's height, skewed, and
// made fatter at one end. The entrance is at its top and the exit at its bottom, so there are two
// ways down. The rooms that are left hang on branches.
#include "game/gen/builder.h"
#include "game/gen/dice.h"
#include "game/gen/sketch/corridor.h"
#include "game/gen/sketch/room_list.h"

#define STOPS 12
#define CELLS_TO_A_ROOM 9
#define ONE 64 // the circle's radius

typedef struct {
    int skew;  // how far the bottom is moved to the right, out of ONE
    int taper; // how much fatter the bottom is, out of ONE
} Oval;

static int cosine(int stop) {
    static const int8_t values[STOPS] = {64, 55, 32, 0, -32, -55, -64, -55, -32, 0, 32, 55};
    return values[stop % STOPS];
}

// The corner at which a room of this size stands on the oval. Stop 0 is the entrance's.
static Site corner_at(const FloorPlan *plan, Oval oval, int stop, int columns, int rows) {
    const int down = -cosine(stop);
    const int girth = ONE - int_abs(oval.skew) / 3 + oval.taper * down / ONE;
    const int across = (cosine(stop + 3 * STOPS / 4) * girth + oval.skew * down) / ONE;
    const int spare_columns = plan->spec.columns - columns;
    const int spare_rows = plan->spec.rows - rows;
    return (Site){int_clamp(((ONE + across) * spare_columns + ONE) / (2 * ONE), 0, spare_columns),
                  ((ONE + down) * spare_rows + ONE) / (2 * ONE)};
}

// The next plot for the ring. One wider than a third of the floor would close up its middle.
static int next_plot(const FloorPlan *plan) {
    for (int i = PLOT_FIRST_FREE; i < plan->sketch.plot_count; i++) {
        const Plot *plot = &plan->sketch.plots[i];
        if (!plot->placed && room_list_is_passage(plot) &&
            3 * plot->columns <= plan->spec.columns) {
            return i;
        }
    }
    return NO_PLOT;
}

// Returns the cells that the stop has: the plot's, or if that does not fit, one to pass through.
static Box stand(FloorPlan *plan, Oval oval, int stop, int index) {
    if (index != NO_PLOT) {
        const Plot *plot = &plan->sketch.plots[index];
        const Site corner =
            sketch_corner_for(plan, index, corner_at(plan, oval, stop, plot->columns, plot->rows));
        if (sketch_is_clear(plan, site_box(corner, plot->columns, plot->rows))) {
            sketch_place(plan, index, corner);
            return plot_box(plot);
        }
    }
    const Site site = corner_at(plan, oval, stop, 1, 1);
    sketch_dig(plan, site, ROLE_PLAIN);
    return site_box(site, 1, 1);
}

void loop_lay_out(FloorPlan *plan) {
    room_list_choose(plan, plan->spec.columns * plan->spec.rows / CELLS_TO_A_ROOM);
    Oval oval;
    oval.skew = random_range(-ONE * 3 / 4, ONE * 3 / 4 + 1);
    oval.taper = random_range(-ONE / 3, ONE / 3 + 1);

    const int half = STOPS / 2;
    const int side = dice_chance(50) ? 0 : half;
    const int landmark = side + random_range(2, half - 1);
    Box stops[STOPS];
    stops[0] = stand(plan, oval, 0, PLOT_ENTRANCE);
    stops[half] = stand(plan, oval, half, PLOT_EXIT);
    stops[landmark] = stand(plan, oval, landmark, PLOT_LANDMARK);
    const int first = random_range(0, STOPS);
    for (int turn = 0; turn < STOPS; turn++) {
        const int i = (first + turn) % STOPS;
        if (i != 0 && i != half && i != landmark) {
            stops[i] = stand(plan, oval, i, next_plot(plan));
        }
    }
    for (int i = 0; i < STOPS; i++) {
        corridor_join(plan, stops[i], stops[(i + 1) % STOPS], sketch_bounds(plan),
                      (Corridor){.role = ROLE_PLAIN, .kind = LINK_BOTH_WAYS, .slanting = true});
    }
}
