#include "game/gen/sketch/corridor.h"

#include "game/gen/dice.h"

// Cells by their distance from the end, modulo 3, which is enough to tell nearer from farther.
typedef struct {
    CellRow rings[3][SKETCH_ROWS];
} DistanceMap;

// Returns the distance between the sites, or -1 if there is no way inside the box.
static int find_distances(const Sketch *sketch, Site from, Site to, Box within,
                          DistanceMap *distances) {
    const CellRow columns = cell_row_span(within.left, within.right);
    ZERO(*distances);
    distances->rings[0][to.y] = 1U << to.x;
    for (int distance = 0; distance < SKETCH_ROWS * SKETCH_COLUMNS; distance++) {
        const CellRow *ring = distances->rings[distance % 3];
        if (ring[from.y] >> from.x & 1) {
            return distance;
        }
        CellRow *next = distances->rings[(distance + 1) % 3];
        const CellRow *last = distances->rings[(distance + 2) % 3];
        CellRow any = 0;
        for (int y = within.top; y < within.bottom; y++) {
            CellRow beside[SIDE_COUNT];
            corridor_neighbours(sketch, ring, y, beside);
            const CellRow reached = beside[0] | beside[1] | beside[2] | beside[3];
            const CellRow fresh = reached & columns & ~(ring[y] | next[y] | last[y]);
            next[y] |= fresh;
            any |= fresh;
        }
        if (!any) {
            break;
        }
    }
    return -1;
}

Side corridor_side_toward(const Sketch *sketch, const CellRow cells[SKETCH_ROWS], Site site,
                          Side choice) {
    CellRow beside[SIDE_COUNT];
    corridor_neighbours(sketch, cells, site.y, beside);
    for (int i = 1; i < SIDE_COUNT && !(beside[choice] >> site.x & 1); i++) {
        choice = (choice + SIDE_COUNT - 1) % SIDE_COUNT;
    }
    return choice;
}

void corridor_dig(FloorPlan *plan, Site from, Site to, Box within, Corridor corridor) {
    const Sketch *sketch = &plan->sketch;
    const int width = int_abs(to.x - from.x);
    const int height = int_abs(to.y - from.y);
    int distance = width + height;
    DistanceMap distances;
    const bool hindered = box_overlaps(box_including(site_box(from, 1, 1), site_box(to, 1, 1)),
                                       plot_box(&sketch->plots[PLOT_LANDMARK]));
    if (hindered) {
        distance = find_distances(sketch, from, to, within, &distances);
        if (distance < 0) {
            distance = find_distances(sketch, from, to, sketch_bounds(plan), &distances);
        }
        CHECK(distance >= 0);
    }
    sketch_dig(plan, from, corridor.role);
    for (Site at = from; distance > 0; distance--) {
        // On a slant, whichever of the two journeys has more of itself left goes next.
        const bool across =
            at.x != to.x && (!corridor.slanting || (2 * int_abs(to.x - at.x) - 1) * height >=
                                                       (2 * int_abs(to.y - at.y) - 1) * width);
        Side side = across ? SIDE_LEFT + (to.x > at.x) : SIDE_TOP + (to.y > at.y);
        if (hindered) {
            side = corridor_side_toward(sketch, distances.rings[(distance - 1) % 3], at, side);
        }
        sketch_dig(plan, site_beside(at, side), corridor.role);
        sketch_join(plan, at, side, corridor.kind);
        at = site_beside(at, side);
    }
}

void corridor_join(FloorPlan *plan, Box from, Box to, Box within, Corridor corridor) {
    // Where the boxes face each other it takes an end of the stretch: ports are likelier there.
    Site corner;
    corner.x = dice_chance(50) ? from.left : from.right - 1;
    corner.y = dice_chance(50) ? from.top : from.bottom - 1;
    const Site end = site_clamped(corner, to);
    corridor_dig(plan, site_clamped(end, from), end, within, corridor);
}

int corridor_length(Box a, Box b) {
    const int across = int_max(a.left - b.right, b.left - a.right);
    const int down = int_max(a.top - b.bottom, b.top - a.bottom);
    return int_max(across, -1) + int_max(down, -1) + 1;
}
