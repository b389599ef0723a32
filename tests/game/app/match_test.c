// Versus from the title: its settings, its log and its count of wins.
#include "game/sim/things/harm.h"
#include "game/sim/versus/versus.h"
#include "tests/game/app/saving.h"

#include <string.h>

static void let_win(Pilot *pilot, int winner) {
    Game *game = &pilot->app.game;
    pilot_hold(pilot, PAD_UP, VERSUS_READY_TICKS);
    for (int seat = 0; seat < game->run.player_count; seat++) {
        game->players[seat].shield_ticks = 0;
        if (seat != winner) {
            harm_player(game, &game->players[seat], (Blow){.damage = VERSUS_HEALTH});
        }
    }
    pilot_hold(pilot, 0, 1);
}

static void play_match(int winner) {
    g_autoptr(Pilot) pilot = power_on(1);
    VersusSetup setup = VERSUS_USUAL_SETUP;
    setup.rounds_to_win = 1;
    pilot_start_match(pilot, 0xABC, setup);
    let_win(pilot, winner);
    assert_true(pilot->app.reports & REPORT_ROUND);
    char line[REPORT_MAX_LENGTH + 1] = {0};
    app_report_text(&pilot->app, REPORT_ROUND, line);
    assert_non_null(strstr(line, "plummet event=round tick="));
    assert_non_null(strstr(line, " seed=00000abc floor=1 hash="));
    pilot_hold(pilot, 0, 3 * TICKS_PER_SECOND);
    assert_int_equal(pilot->app.screen, SCREEN_RECAP);
}

TEST(every_setting_can_be_reached_from_the_title) {
    g_autoptr(Pilot) pilot = pilot_new(1);
    const VersusSetup setup = {.goal = GOAL_HOLD_IDOL,
                               .seats = 3,
                               .teams = TEAMS_13_24,
                               .rounds_to_win = VERSUS_MOST_ROUNDS_TO_WIN,
                               .level = LEVEL_HARD,
                               .crates = CRATES_NONE,
                               .chapter = 1};
    pilot_start_match(pilot, 1, setup);
    assert_memory_equal(&pilot->app.game.versus.setup, &setup, sizeof setup);
    assert_int_equal(pilot->app.game.run.player_count, 3);
}

TEST(a_finished_match_is_counted_once_and_sets_no_record_of_the_campaign) {
    start_save();
    play_match(0);
    play_match(2);
    assert_int_equal(profile_matches(&save).played, 2);
    assert_int_equal(profile_matches(&save).won, 1);
    const Records records = profile_records(&save);
    assert_memory_equal(&records, &(Records){0}, sizeof records);
}

TEST(a_match_leaves_the_saved_run_alone) {
    start_save();
    g_autoptr(Pilot) pilot = power_on(1);
    pilot_start_run(pilot, 1, RUN_CAMPAIGN, false);
    next_floor(pilot);
    settle(pilot);
    play_match(0);
    assert_int_equal(saved_floor(), 2);
}

TEST(depth_in_the_abyss_is_kept_in_metres_and_only_grows) {
    start_save();
    for (int metres = 120; metres > 0; metres -= 80) {
        g_autoptr(Pilot) pilot = power_on(1);
        pilot_start_run(pilot, 1, RUN_ABYSS, false);
        next_floor(pilot);
        pilot->app.game.descent.metres = (uint16_t)metres;
        pause_and_confirm(pilot, MENU_GIVE_UP);
        pilot_hold(pilot, 0, 5 * TICKS_PER_SECOND);
        assert_int_equal(profile_metres(&save), 250 + 120);
    }
    save_file_remove(&save, SECTION_METRES);
    assert_int_equal(profile_metres(&save), 250);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_setting_can_be_reached_from_the_title),
        cmocka_unit_test(a_finished_match_is_counted_once_and_sets_no_record_of_the_campaign),
        cmocka_unit_test(a_match_leaves_the_saved_run_alone),
        cmocka_unit_test(depth_in_the_abyss_is_kept_in_metres_and_only_grows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
