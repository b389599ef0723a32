// What would give away that a floor is put together from a grid of rooms.
#include "tests/gen/plans.h"
#include "tools/audit/whole_floor.h"

static unsigned layers_at(const WholeFloor *floor, int x, int y) {
    return tile_layers(whole_floor_at(floor, x, y));
}

static void has_no_ladder_to_a_roof(const FloorPlan *plan) {
    g_autofree WholeFloor *floor = whole_floor_make(plan_seed, RUN_CAMPAIGN, plan->number);
    for (int y = 1; y < floor->height; y++) {
        for (int x = 0; x < floor->width; x++) {
            REQUIRE(!(layers_at(floor, x, y) & TILE_CLIMBABLE) ||
                    !(layers_at(floor, x, y - 1) & TILE_SOLID));
        }
    }
}

TEST(no_ladder_runs_up_to_a_sealed_port) {
    each_plan(5, ANY_BUILDER, has_no_ladder_to_a_roof);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_ladder_runs_up_to_a_sealed_port),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
