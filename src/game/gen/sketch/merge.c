#include "game/gen/sketch/merge.h"

#include "game/gen/sketch/cell_picker.h"
#include "game/gen/stages.h"

#define PLACES_TRIED 4
#define SIZES_TRIED 3
#define PERCENT_IN_BIG_ROOMS 58

// How many times the rock in a box touches cells that are dug outside it.
static int count_touches(const Sketch *sketch, Box box) {
    const CellRow span = cell_row_span(box.left, box.right);
    int touches = 0;
    for (int y = box.top; y < box.bottom; y++) {
        const CellRow flanks = sketch->dug[y] & ~span;
        const CellRow above = y == box.top && y > 0 ? sketch->dug[y - 1] : 0;
        const CellRow below = y + 1 == box.bottom && y + 1 < SKETCH_ROWS ? sketch->dug[y + 1] : 0;
        touches +=
            cell_row_count(span & ~sketch->dug[y] & (flanks << 1 | flanks >> 1 | above | below));
    }
    return touches;
}

// The dug cells must be spare and joined in one piece. They may take in as much rock again,
// if that leaves rock between this room and the next.
static bool may_merge(const FloorPlan *plan, Box box) {
    const Sketch *sketch = &plan->sketch;
    const CellRow span = cell_row_span(box.left, box.right);
    for (int y = box.top; y < box.bottom; y++) {
        const CellRow rock = sketch->narrow ? 0 : ~sketch->dug[y]; // that it may take in
        if (span & ~(sketch->spare[y] | rock)) {
            return false;
        }
    }
    int dug = 0;
    int joins = 0;
    for (int y = box.top; y < box.bottom; y++) {
        for (CellRow cells = span & sketch->dug[y]; cells; cells &= cells - 1, dug++) {
            const int x = __builtin_ctz(cells);
            const unsigned sides = sketch_joins(plan, (Site){x, y});
            joins += (x > box.left && (sides >> SIDE_LEFT & 1)) +
                     (y > box.top && (sides >> SIDE_TOP & 1));
        }
    }
    const int rock = (box.right - box.left) * (box.bottom - box.top) - dug;
    return joins == dug - 1 && rock <= dug && count_touches(sketch, box) <= 1;
}

bool merge_at(FloorPlan *plan, Site site, int columns, int rows, Role role) {
    const int places = columns * rows;
    const int first = random_range(0, places);
    for (int i = 0; i < int_min(places, PLACES_TRIED); i++) {
        const int place = (first + i) % places;
        const Site corner = {site.x - place % columns, site.y - place / columns};
        const Box box = site_box(corner, columns, rows);
        if (sketch_holds(plan, box) && may_merge(plan, box) && sketch_raise(plan, box, role)) {
            return true;
        }
    }
    return false;
}

// How many more cells should be in big rooms.
static int count_wanted(const FloorPlan *plan) {
    int dug = 0;
    for (int y = 0; y < plan->spec.rows; y++) {
        dug += cell_row_count(plan->sketch.dug[y]);
    }
    int wanted = dug * PERCENT_IN_BIG_ROOMS / 100;
    for (int i = 0; i < plan->room_count; i++) {
        const Room *room = &plan->rooms[i];
        wanted -= room_is_one_cell(room) ? 0 : room->columns * room->rows;
    }
    return wanted;
}

// Tall rooms come first, since they are what breaks a band of rock.
static int sample_sizes(const FloorPlan *plan, TemplateEntry sizes[SIZES_TRIED]) {
    int count = 0;
    for (TemplateEntry size; count < SIZES_TRIED && catalog_sample(plan, ROLE_PLAIN, true, &size);
         count++) {
        int at = count;
        for (; at > 0 && sizes[at - 1].rows < size.rows; at--) {
            sizes[at] = sizes[at - 1];
        }
        sizes[at] = size;
    }
    return count;
}

void merge_cells(FloorPlan *plan) {
    int wanted = count_wanted(plan);
    CellRow cells[SKETCH_ROWS];
    bytes_copy(cells, plan->sketch.spare, sizeof cells);
    TemplateEntry sizes[SIZES_TRIED];
    int size_count = 0;
    for (CellPicker picker = picker_start(cells, plan->spec.rows); picker.left > 0 && wanted > 0;) {
        const Site site = picker_next(&picker);
        // A hall may be taken into a room, but does not start one.
        if (!sketch_is_spare(plan, site) || plan->sketch.roles[site.y][site.x] != ROLE_PLAIN) {
            continue;
        }
        // Sizes are kept until one is used, or they have failed a few times.
        if (size_count == 0 || picker.left % 4 == 0) {
            size_count = sample_sizes(plan, sizes);
        }
        for (int i = 0; i < size_count; i++) {
            if (merge_at(plan, site, sizes[i].columns, sizes[i].rows, ROLE_PLAIN)) {
                wanted -= sizes[i].columns * sizes[i].rows;
                size_count = 0;
            }
        }
    }
}
