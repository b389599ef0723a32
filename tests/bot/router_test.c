#include "tests/support/testing.h"
#include "tools/bot/router.h"

#define FLOODS 3

TEST(the_bot_dives_to_an_exit_that_a_flood_has_drowned) {
    int floods = 0;
    for (uint32_t seed = 0; floods < FLOODS; seed++) {
        g_autoptr(Pilot) pilot = pilot_new(1);
        pilot_start_custom(pilot, (RunSetup){.seed = seed, .floor = 2, .mode = RUN_CAMPAIGN});
        if (pilot->app.game.omen.kind == OMEN_FLOOD) {
            assert_int_equal(router_play_floor(pilot, 0), ROUTE_FINISHED);
            floods++;
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bot_dives_to_an_exit_that_a_flood_has_drowned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
