#include "game/gen/sketch/room_list.h"

#include "game/chapter.h"
#include "game/gen/dice.h"

#define PLAIN_ROOMS_TO_A_SMALL_ONE 6
#define CELLS_TO_A_TREASURE_ROOM 40
#define CELLS_FOR_A_SECOND_SPECIAL_ROOM 36

_Static_assert(MAX_ROOMS >= SKETCH_MOST_CELLS, "every cell may become a room");

// When the list is full, the room is left out.
static void add(FloorPlan *plan, Role role, int columns, int rows) {
    Sketch *sketch = &plan->sketch;
    if (sketch->plot_count < MAX_PLOTS) {
        sketch->plots[sketch->plot_count++] =
            (Plot){.role = (uint8_t)role, .columns = (uint8_t)columns, .rows = (uint8_t)rows};
    }
}

static void add_big(FloorPlan *plan, Role role) {
    TemplateEntry entry;
    if (catalog_sample(plan, role, true, &entry) && entry.columns < plan->spec.columns &&
        entry.rows <= plan->spec.rows) {
        add(plan, role, entry.columns, entry.rows);
    } else if (role == ROLE_PLAIN) {
        add(plan, role, 1, 1);
    }
}

static void add_small(FloorPlan *plan, Role role, int percent) {
    TemplateEntry entry;
    if (dice_chance(percent) && catalog_sample(plan, role, false, &entry)) {
        add(plan, role, 1, 1);
    }
}

// A chapter with no landmark that fits gets a plain cell in its place.
static void add_landmark(FloorPlan *plan) {
    const TemplateQuery query = {.role = ROLE_LANDMARK,
                                 .max_columns = plan->spec.columns - 2,
                                 .max_rows = plan->spec.rows - 1,
                                 .crossable = true};
    TemplateEntry *entry = &plan->sketch.landmark;
    if (catalog_deal(plan, &query, entry)) {
        add(plan, ROLE_LANDMARK, entry->columns, entry->rows);
    } else {
        add(plan, ROLE_PLAIN, 1, 1);
    }
}

void room_list_choose(FloorPlan *plan, int plain_rooms) {
    const int cells = plan->spec.columns * plan->spec.rows;
    CHECK(plan->spec.columns >= SKETCH_LEAST_COLUMNS && plan->spec.columns <= SKETCH_COLUMNS);
    CHECK(plan->spec.rows >= SKETCH_LEAST_ROWS && plan->spec.rows <= SKETCH_ROWS);
    CHECK(cells <= SKETCH_MOST_CELLS);
    add_landmark(plan);
    add(plan, ROLE_GATEWAY, 1, 1);
    add(plan, ROLE_GATEWAY, 1, 1);

    // Where space is short, what comes first gets it.
    add_small(plan, ROLE_IDOL, chapter_spawns(plan->spec.chapter).idol_room_percent);
    add_big(plan, ROLE_SPECIAL);
    add_small(plan, ROLE_SPECIAL, 100);
    add_small(plan, ROLE_SHOP, 80);
    if (plan->number > 1) {
        add_big(plan, ROLE_SET_PIECE);
    }
    add_small(plan, ROLE_SPECIAL, cells >= CELLS_FOR_A_SECOND_SPECIAL_ROOM ? 70 : 0);
    for (int i = 0; i <= cells / CELLS_TO_A_TREASURE_ROOM; i++) {
        add_small(plan, ROLE_TREASURE, 80);
    }
    for (int i = 1; i <= plain_rooms; i++) {
        if (i % PLAIN_ROOMS_TO_A_SMALL_ONE == 0) {
            add(plan, ROLE_PLAIN, 1, 1);
        } else {
            add_big(plan, ROLE_PLAIN);
        }
    }
}

void room_list_close(FloorPlan *plan) {
    Sketch *sketch = &plan->sketch;
    int kept = PLOT_FIRST_FREE;
    for (int i = kept; i < sketch->plot_count; i++) {
        if (sketch->plots[i].placed || sketch->plots[i].role != ROLE_PLAIN) {
            sketch->plots[kept++] = sketch->plots[i];
        }
    }
    sketch->plot_count = (uint8_t)kept;
}
