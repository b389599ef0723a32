#include "content.h"
#include "tests/support/scene.h"
#include "tests/support/testing.h"
#include "tools/bot/router.h"

#define FLOODS 3

TEST(the_bot_dives_to_an_exit_that_a_flood_has_drowned) {
    int floods = 0;
    for (uint32_t seed = 0; floods < FLOODS; seed++) {
        g_autoptr(Pilot) pilot = pilot_new(1);
        pilot_start_custom(pilot, (RunSetup){.seed = seed, .floor = 2, .mode = RUN_CAMPAIGN});
        if (pilot->app.game.floor_event.kind == FLOOR_EVENT_FLOOD) {
            assert_int_equal(router_play_floor(pilot, BOT_PERFECT), ROUTE_FINISHED);
            floods++;
        }
    }
}

// The shortest way drops onto the pillar, from which the puffcap cannot walk.
TEST(the_bot_goes_round_a_puffcap_that_throws_it_back) {
    scene_draw("############\n"
               "####1#######\n"
               "####=..#####\n"
               "#......#####\n"
               "#...#..#####\n"
               "#...#..#####\n"
               "#...#......#\n"
               "#...#......#\n"
               "#...######.#\n"
               "#X.........#\n"
               "############\n");
    scene_add(THING_PUFFCAP, 4, 3);
    g_autoptr(Pilot) pilot = pilot_new(1);
    pilot_start_run(pilot, 1, RUN_CAMPAIGN, false);
    pilot->app.game = scene;
    assert_int_equal(router_play_floor(pilot, BOT_PERFECT), ROUTE_FINISHED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bot_dives_to_an_exit_that_a_flood_has_drowned),
        cmocka_unit_test(the_bot_goes_round_a_puffcap_that_throws_it_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
