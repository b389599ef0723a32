#include "tests/support/testing.h"
#include "tools/bot/router.h"

static Pad pads[MAX_PLAYERS];

static void hold_pads(Pilot *pilot, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        app_step(&pilot->app, pads, 0);
    }
}

static int taps_to_play(Pilot *pilot, int gap) {
    int taps = 0;
    for (; pilot->app.screen != SCREEN_PLAY && taps < 20; taps++) {
        pilot_hold(pilot, PAD_A, 1);
        pilot_hold(pilot, 0, gap);
    }
    pilot_await_floor(pilot);
    return taps;
}

TEST(a_alone_starts_and_restarts_a_run_at_any_pace_each_time_with_a_new_seed) {
    for (int gap = 1; gap < 70; gap += 3) {
        g_autoptr(Pilot) pilot = pilot_new(2);
        assert_int_equal(taps_to_play(pilot, gap), 1);
        const uint32_t first = pilot->app.game.run.seed;
        game_give_up(&pilot->app.game);
        pilot_hold(pilot, 0, 1);
        assert_int_equal(pilot->app.reports, REPORT_DEATH);
        assert_in_range(taps_to_play(pilot, gap), 2, 3);
        assert_int_equal(pilot->app.game.phase, PHASE_PLAYING);
        assert_int_not_equal(pilot->app.game.run.seed, first);
    }
}

TEST(the_seed_depends_on_when_the_button_was_pressed_and_on_the_consoles_generator) {
    uint32_t seeds[3];
    for (int i = 0; i < 3; i++) {
        g_autoptr(Pilot) pilot = pilot_new(1);
        pilot->console.state = i == 2 ? UINT64_MAX / 3 : 0;
        pilot_hold(pilot, 0, i == 1 ? 11 : 10);
        taps_to_play(pilot, 1);
        seeds[i] = pilot->app.game.run.seed;
    }
    assert_int_not_equal(seeds[0], seeds[1]);
    assert_int_not_equal(seeds[0], seeds[2]);
}

TEST(a_typed_seed_is_played_and_reported) {
    g_autoptr(Pilot) pilot = pilot_new(1);
    pilot_start_run(pilot, 0x00C0FFEE, RUN_CAMPAIGN, true);
    assert_true(pilot->app.game.run.calm);
    assert_int_equal(pilot->app.reports, REPORT_FLOOR);
    char line[REPORT_MAX_LENGTH + 1] = {0};
    app_report_text(&pilot->app, REPORT_FLOOR, line);
    g_autofree char *expected =
        g_strdup_printf("plummet event=floor tick=%u seed=00c0ffee floor=1 hash=%08x",
                        pilot->buttons->len, app_hash(&pilot->app));
    assert_string_equal(line, expected);
}

TEST(the_title_reports_only_every_600th_tick) {
    g_autoptr(Pilot) pilot = pilot_new(1);
    for (int tick = 1; tick <= 1300; tick++) {
        pilot_hold(pilot, 0, 1);
        assert_int_equal(pilot->app.reports, tick % 600 == 0 ? REPORT_SYNC : 0);
    }
}

TEST(anyone_may_pause_and_resume_and_the_press_does_not_reach_the_game) {
    g_autoptr(Pilot) pilot = pilot_new(3);
    const Game *game = &pilot->app.game;
    pilot_start_run(pilot, 1, RUN_CAMPAIGN, true);
    ZERO(pads);
    pads[2].buttons = PAD_START;
    hold_pads(pilot, 30);
    assert_int_equal(game->floor_ticks, 0);
    pads[1].buttons = PAD_START | PAD_A;
    hold_pads(pilot, 5);
    assert_int_equal(game->floor_ticks, 5);
    assert_true(game->players[1].mover.body.grounded);
}

TEST(the_option_swaps_whip_and_bomb_for_one_player_and_select_does_not) {
    g_autoptr(Pilot) pilot = pilot_new(2);
    pilot_choose(pilot, MENU_OPTIONS);
    pilot_choose(pilot, MENU_SWAP);
    pilot_tap(pilot, PAD_B);
    pilot_start_run(pilot, 1, RUN_CAMPAIGN, true);
    pilot_tap(pilot, PAD_SELECT);
    ZERO(pads);
    pads[0].buttons = pads[1].buttons = PAD_X;
    hold_pads(pilot, 1);
    assert_int_equal(pilot->app.game.players[0].input, INPUT_WHIP);
    assert_int_equal(pilot->app.game.players[1].input, INPUT_BOMB);
}

TEST(the_stick_walks_runs_and_looks) {
    const struct {
        int8_t x, y;
        Input input;
    } cases[] = {{20, -40, 0},
                 {60, 0, MOVE_RIGHT | MOVE_WALK},
                 {-127, 50, MOVE_LEFT},
                 {0, -127, MOVE_UP},
                 {90, 90, MOVE_RIGHT | MOVE_DOWN}};
    g_autoptr(Pilot) pilot = pilot_new(1);
    pilot_start_run(pilot, 1, RUN_CAMPAIGN, true);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        pads[0] = (Pad){.stick_x = cases[i].x, .stick_y = cases[i].y};
        hold_pads(pilot, 1);
        assert_int_equal(pilot->app.game.players[0].input, cases[i].input);
    }
}

static void assert_bot_wins(uint32_t seed, RunMode mode, int players) {
    g_autoptr(Pilot) pilot = pilot_new(players);
    pilot_start_run(pilot, seed, mode, true);
    for (int floor = 1; floor <= floor_count(mode, USUAL_BRANCH); floor++) {
        assert_int_equal(router_play_floor(pilot, BOT_PERFECT), ROUTE_FINISHED);
    }
    const Player *player = &pilot->app.game.players[0];
    assert_int_equal(pilot->app.reports & REPORT_WIN, REPORT_WIN);
    assert_int_equal(player->cause, CAUSE_NONE);
    assert_true(player->bombs >= 4 && player->ropes >= 4);
}

TEST(a_bot_wins_unhurt_and_without_tools_even_with_an_absent_partner) {
    assert_bot_wins(0, RUN_CAMPAIGN, 1);
    assert_bot_wins(UINT32_MAX, RUN_CAMPAIGN, 2);
    assert_bot_wins(0, RUN_TUTORIAL, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_alone_starts_and_restarts_a_run_at_any_pace_each_time_with_a_new_seed),
        cmocka_unit_test(
            the_seed_depends_on_when_the_button_was_pressed_and_on_the_consoles_generator),
        cmocka_unit_test(a_typed_seed_is_played_and_reported),
        cmocka_unit_test(the_title_reports_only_every_600th_tick),
        cmocka_unit_test(anyone_may_pause_and_resume_and_the_press_does_not_reach_the_game),
        cmocka_unit_test(the_option_swaps_whip_and_bomb_for_one_player_and_select_does_not),
        cmocka_unit_test(the_stick_walks_runs_and_looks),
        cmocka_unit_test(a_bot_wins_unhurt_and_without_tools_even_with_an_absent_partner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
