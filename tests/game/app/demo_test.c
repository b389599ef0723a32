// The demos that the title plays when it is left alone.
#include "tests/game/app/saving.h"

static void await_demo(Pilot *pilot) {
    for (int waited = 0; !pilot->app.demo.playing; waited++) {
        assert_true(waited <= DEMO_FIRST_WAIT_TICKS);
        pilot_hold(pilot, 0, 1);
    }
}

static void allow_only_sync_lines_and_no_save(Pilot *pilot) {
    assert_int_equal(pilot->app.reports & ~REPORT_SYNC, 0);
    char line[REPORT_MAX_LENGTH + 1] = {0};
    app_report_text(&pilot->app, REPORT_SYNC, line);
    assert_non_null(strstr(line, "seed=00000000 floor=0"));
    assert_true(save_queue_is_idle(&pilot->app.saves));
}

// If this fails after a change to the game, run `make regen`.
TEST(each_plays_out_as_it_was_recorded_and_logs_and_saves_nothing) {
    g_autoptr(Pilot) pilot = pilot_new(MAX_PLAYERS);
    pilot->after_tick = allow_only_sync_lines_and_no_save;
    const Player *player = &pilot->app.game.players[0];
    unsigned chapters = 0;
    for (int place = 0; place < demo_count; place++) {
        static DemoDef demo;
        content_fetch(&demo_rows[content_at(demo_order, place)], 0, &demo, sizeof demo);
        await_demo(pilot);
        Player last = {0};
        int ticks = 0;
        for (; pilot->app.demo.playing; ticks++) {
            last = *player;
            chapters |= 1U << pilot->app.game.plan.spec.chapter;
            pilot_hold(pilot, 0, 1);
        }
        assert_in_range(ticks, 10 * TICKS_PER_SECOND, 20 * TICKS_PER_SECOND);
        assert_int_equal(last.status, PLAYER_ALIVE);
        assert_int_equal(last.mover.body.x, demo.last_x);
        assert_int_equal(last.mover.body.y, demo.last_y);
    }
    assert_int_equal(__builtin_popcount(chapters), 8); // all but the secret one
}

TEST(any_press_ends_one_and_a_starts_a_run_at_once) {
    const unsigned buttons[] = {PAD_A, PAD_B, PAD_DOWN, PAD_LB};
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        g_autoptr(Pilot) pilot = pilot_new(2);
        await_demo(pilot);
        pilot_hold(pilot, 0, 200);
        pilot_hold(pilot, buttons[i], 1);
        assert_false(pilot->app.demo.playing);
        assert_int_equal(pilot->app.screen, buttons[i] == PAD_A ? SCREEN_PLAY : SCREEN_TITLE);
        assert_int_equal(pilot->app.game.run.player_count, buttons[i] == PAD_A ? 2 : 0);
        assert_int_equal(pilot->app.game.run.floor, 1);
    }
}

TEST(none_starts_over_an_open_page) {
    g_autoptr(Pilot) pilot = pilot_new(1);
    pilot_choose(pilot, MENU_JOURNAL);
    pilot_hold(pilot, 0, DEMO_FIRST_WAIT_TICKS + 10);
    assert_false(pilot->app.demo.playing);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_plays_out_as_it_was_recorded_and_logs_and_saves_nothing),
        cmocka_unit_test(any_press_ends_one_and_a_starts_a_run_at_once),
        cmocka_unit_test(none_starts_over_an_open_page),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
