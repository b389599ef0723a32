#include "tests/game/gen/plans.h"
#include "tests/support/scene.h"

#define SECOND_CHAPTERS_FLOOR 5

static void drops_its_first_chunk(const FloorPlan *plan) {
    if (plan->number < SECOND_CHAPTERS_FLOOR) {
        return;
    }
    RunSetup run = run_from(plan_seed, plan_floor);
    run.calm = true;
    scene_generate(run);
    const int x = plan->entrance_x / CHUNK_SIDE;
    const int y = plan->entrance_y / CHUNK_SIDE;
    REQUIRE(tilemap_has_chunk(&scene.terrain.map, x, y));
    scene_warp(0, plan->exit_x, plan->exit_y);
    scene_hold(0, 1);
    REQUIRE(!tilemap_has_chunk(&scene.terrain.map, x, y));
}

TEST(a_lone_player_at_the_exit_has_evicted_the_entrance) {
    each_plan(10, ANY_BUILDER, drops_its_first_chunk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lone_player_at_the_exit_has_evicted_the_entrance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
