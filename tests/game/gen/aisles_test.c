// The shape of the Archive's floors.
#include "game/gen/sketch/sketch.h"
#include "tests/game/gen/plans.h"

#define SEEDS 60

static FloorPlan copy;

static bool is_dug_across(const FloorPlan *plan, int y) {
    return plan->sketch.dug[y] == cell_row_span(0, plan->spec.columns);
}

static void has_aisles(const FloorPlan *plan) {
    plan_start(&copy, plan_seed, plan_floor);
    plan_advance(&copy);
    REQUIRE(is_dug_across(&copy, 0) && is_dug_across(&copy, plan->spec.rows - 1));
    for (int y = 0; y + 2 < plan->spec.rows; y++) {
        REQUIRE(is_dug_across(&copy, y) || is_dug_across(&copy, y + 1) ||
                is_dug_across(&copy, y + 2));
    }
    REQUIRE((plan->entrance_x < plan->width / 2) != (plan->exit_x < plan->width / 2));
}

TEST(aisles_cross_the_floor_at_least_every_third_row) {
    each_plan(SEEDS, BUILDER_AISLES, has_aisles);
}

static int steps_to_exit_without(const FloorPlan *plan, int room) {
    copy = *plan;
    copy.link_count = 0;
    for (int i = 0; i < plan->link_count; i++) {
        if (plan->links[i].from != room && plan->links[i].to != room) {
            copy.links[copy.link_count++] = plan->links[i];
        }
    }
    uint8_t steps[MAX_ROOMS];
    graph_steps(&copy, plan->entrance_room, WALK_FORWARD, steps);
    return steps[plan->exit_room];
}

static int ways_round, landmarks_on_path;

static void count_ways(const FloorPlan *plan) {
    ways_round += steps_to_exit_without(plan, plan->path[plan->path_length / 2]) != UNREACHED;
    for (int step = 0; step < plan->path_length; step++) {
        landmarks_on_path += path_room(plan, step)->role == ROLE_LANDMARK;
    }
}

TEST(the_shortest_way_mostly_crosses_the_landmark_and_has_a_way_round_its_middle) {
    const int floors = each_plan(SEEDS, BUILDER_AISLES, count_ways);
    assert_true(ways_round > floors * 3 / 4);
    assert_true(landmarks_on_path > floors * 3 / 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(aisles_cross_the_floor_at_least_every_third_row),
        cmocka_unit_test(
            the_shortest_way_mostly_crosses_the_landmark_and_has_a_way_round_its_middle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
