// What sets the shaft builder's floors apart.
#include "tests/game/gen/plans.h"
#include "tools/audit/whole_floor.h"

#define LEAST_FALL_ROWS 3

static int shops, idols, set_pieces;

static void is_mostly_falls(const FloorPlan *plan) {
    int falls = 0;
    int rows_fallen = 0;
    int landmarks = 0;
    for (int step = 1; step + 1 < plan->path_length; step++) {
        const Room *room = path_room(plan, step);
        landmarks += room->role == ROLE_LANDMARK;
        if (room->rows >= LEAST_FALL_ROWS) {
            REQUIRE(path_room(plan, step - 1)->y <= room->y);
            REQUIRE(path_room(plan, step + 1)->y + path_room(plan, step + 1)->rows >=
                    room->y + room->rows);
            falls++;
            rows_fallen += room->rows;
        }
    }
    REQUIRE(landmarks == 1 && falls >= 4);
    REQUIRE(4 * rows_fallen >= 3 * plan->spec.rows);
    shops += count_rooms(plan, ROLE_SHOP);
    idols += count_rooms(plan, ROLE_IDOL);
    set_pieces += count_rooms(plan, ROLE_SET_PIECE);
}

TEST(the_way_is_a_stack_of_falls_with_the_usual_rooms_beside_it) {
    const int floors = each_plan(100, BUILDER_SHAFT, is_mostly_falls);
    assert_true(shops > floors / 2 && idols > floors / 3 && set_pieces > floors / 3);
}

// The most tiles that can be fallen straight down into water.
static int longest_plunge(const WholeFloor *floor) {
    int longest = 0;
    for (int x = 0; x < floor->width; x++) {
        for (int y = 0, clear = 0; y < floor->height; y++) {
            const unsigned layers = tile_layers(whole_floor_at(floor, x, y));
            longest = int_max(longest, layers & TILE_WATER ? clear : 0);
            clear = layers & (TILE_SUPPORT | TILE_LIQUID) ? 0 : clear + 1;
        }
    }
    return longest;
}

static void has_a_long_plunge(const FloorPlan *plan) {
    g_autofree WholeFloor *floor = whole_floor_make(plan->run_seed, plan_floor);
    REQUIRE(longest_plunge(floor) >= 3 * CELL_HEIGHT);
}

TEST(every_floor_has_a_straight_fall_of_thirty_tiles_into_water) {
    each_plan(10, BUILDER_SHAFT, has_a_long_plunge);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_way_is_a_stack_of_falls_with_the_usual_rooms_beside_it),
        cmocka_unit_test(every_floor_has_a_straight_fall_of_thirty_tiles_into_water),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
