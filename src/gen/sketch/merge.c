#include "gen/sketch/merge.h"

#include "gen/dice.h"
#include "gen/stages.h"

#define PLACES_TRIED 4
#define SIZES_TRIED 3
#define PERCENT_IN_BIG_ROOMS 55

static int count_dug_neighbours(const FloorPlan *plan, Site site, Box outside) {
    int count = 0;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Site next = site_beside(site, side);
        count += sketch_is_dug(plan, next) && !box_contains(outside, next.x, next.y);
    }
    return count;
}

static bool may_merge(const FloorPlan *plan, Box box) {
    const Spread spread = plan->sketch.spread;
    int dug = 0;
    int rock = 0;
    int joins = 0;
    int touches = 0;
    for (int y = box.top; y < box.bottom; y++) {
        for (int x = box.left; x < box.right; x++) {
            const Site site = {x, y};
            if (!sketch_is_dug(plan, site)) {
                rock++;
                touches += spread == SPREAD_APART ? count_dug_neighbours(plan, site, box) : 0;
            } else if (sketch_is_spare(plan, site)) {
                const unsigned sides = sketch_joins(plan, site);
                dug++;
                joins += (x > box.left && (sides >> SIDE_LEFT & 1)) +
                         (y > box.top && (sides >> SIDE_TOP & 1));
            } else {
                return false;
            }
        }
    }
    return joins == dug - 1 && touches <= 1 && rock <= (spread == SPREAD_NEVER ? 0 : dug);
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

static int cells_of(const Room *room) {
    return room_is_one_cell(room) ? 0 : room->columns * room->rows;
}

void merge_cells(FloorPlan *plan, int part) {
    uint8_t cells[SKETCH_ROWS * SKETCH_COLUMNS];
    const int count = sketch_list_dug(plan, cells);
    int wanted = count * PERCENT_IN_BIG_ROOMS / 100;
    for (int i = 0; i < plan->room_count; i++) {
        wanted -= cells_of(&plan->rooms[i]);
    }
    const Shuffle order = dice_shuffle(count);
    for (int i = 0; i < count && wanted > 0; i++) {
        const Site site = site_numbered(cells[shuffle_at(order, i)]);
        // Each stage has its own squares of a chequerboard. A hall is taken in, but starts nothing.
        if ((site.x + site.y) % MERGE_STAGES != part || !sketch_is_spare(plan, site) ||
            plan->sketch.roles[site.y][site.x] != ROLE_PLAIN) {
            continue;
        }
        TemplateEntry size;
        for (int j = 0; j < SIZES_TRIED && catalog_sample(plan, ROLE_PLAIN, true, &size); j++) {
            if (merge_at(plan, site, size.columns, size.rows, ROLE_PLAIN)) {
                wanted -= size.columns * size.rows;
                break;
            }
        }
    }
}
