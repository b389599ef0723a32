// No slip of the hand ends a run, and the pads do what their owner means.
#include "tests/support/testing.h"
#include "tools/bot/pilot.h"

static Pilot *in_play(int players, RunMode mode) {
    Pilot *pilot = pilot_new(players);
    pilot_start_run(pilot, 1, mode, true);
    pilot_hold(pilot, 0, 10);
    return pilot;
}

static void hold_two(Pilot *pilot, unsigned first, unsigned second, int ticks) {
    const Pad pads[MAX_PLAYERS] = {{.buttons = (uint16_t)first}, {.buttons = (uint16_t)second}};
    for (int tick = 0; tick < ticks; tick++) {
        app_step(&pilot->app, pads, 0);
    }
}

TEST(a_friend_who_plays_on_cannot_work_the_pause_menu_but_can_resume) {
    g_autoptr(Pilot) pilot = in_play(2, RUN_CAMPAIGN);
    const App *app = &pilot->app;
    pilot_tap(pilot, PAD_START);
    Rng rng = {1};
    for (int i = 0; i < 500; i++) {
        const unsigned buttons = rng_next(&rng) % PAD_START;
        hold_two(pilot, 0, buttons, rng_range(&rng, 1, 60));
        assert_int_equal(app->screen, SCREEN_PAUSE);
        assert_int_equal(app->cursor, 0);
    }
    pilot_choose(pilot, MENU_GIVE_UP);
    hold_two(pilot, 0, PAD_Y, 2 * CONFIRM_TICKS);
    assert_int_equal(app->page, PAGE_CONFIRM);
    hold_two(pilot, 0, PAD_START, 1);
    assert_int_equal(app->screen, SCREEN_PLAY);
    assert_int_equal(app->game.phase, PHASE_PLAYING);
}

TEST(whoever_pauses_by_mistake_and_plays_on_keeps_the_run) {
    g_autoptr(Pilot) pilot = in_play(1, RUN_CAMPAIGN);
    const App *app = &pilot->app;
    const uint32_t ticks = app->game.run_ticks;
    Rng rng = {1};
    int asked = 0;
    for (int i = 0; i < 20000; i++) {
        const unsigned buttons = 1U << rng_range(&rng, 0, 8);
        pilot_hold(pilot, app->screen == SCREEN_PLAY ? PAD_START : buttons, rng_range(&rng, 1, 30));
        pilot_hold(pilot, 0, 1);
        asked += app->page == PAGE_CONFIRM;
        assert_true(app->game.phase == PHASE_PLAYING && app->game.run_ticks >= ticks);
    }
    assert_true(asked > 100);
}

TEST(every_way_out_of_a_run_asks_and_takes_a_fresh_long_press) {
    static const struct {
        uint8_t mode, row, screen;
    } ways[] = {{RUN_CAMPAIGN, MENU_RETRY, SCREEN_PLAY},
                {RUN_ABYSS, MENU_NEW_RUN, SCREEN_PLAY},
                {RUN_TUTORIAL, MENU_CAMPAIGN, SCREEN_PLAY},
                {RUN_CAMPAIGN, MENU_QUIT, SCREEN_TITLE},
                {RUN_CAMPAIGN, MENU_GIVE_UP, SCREEN_RECAP}};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        g_autoptr(Pilot) pilot = in_play(1, ways[i].mode);
        const App *app = &pilot->app;
        pilot_tap(pilot, PAD_START);
        pilot_choose(pilot, ways[i].row);
        pilot_tap(pilot, PAD_A); // one too many
        assert_int_equal(menu_of(app).rows[app->cursor], ways[i].row);
        pilot_hold(pilot, PAD_Y, 1);
        pilot_hold(pilot, PAD_Y | PAD_A, 1);
        pilot_hold(pilot, PAD_Y, 2 * CONFIRM_TICKS); // held since before the question
        pilot_hold(pilot, 0, 1);
        pilot_hold(pilot, PAD_Y, CONFIRM_TICKS - 1);
        assert_int_equal(app->page, PAGE_CONFIRM);
        pilot_hold(pilot, PAD_Y, 1);
        assert_int_equal(app->screen, ways[i].screen);
        assert_int_not_equal(app->game.phase, PHASE_PLAYING);
    }
}

TEST(start_chooses_the_row_in_hand) {
    g_autoptr(Pilot) pilot = in_play(1, RUN_CAMPAIGN);
    pilot_tap(pilot, PAD_START);
    pilot_tap(pilot, PAD_START);
    assert_int_equal(pilot->app.screen, SCREEN_PLAY);
    pilot_tap(pilot, PAD_START);
    for (int i = 0; i < 3; i++) {
        pilot_tap(pilot, PAD_DOWN);
    }
    pilot_tap(pilot, PAD_START);
    assert_int_equal(pilot->app.page, PAGE_JOURNAL);
}

TEST(a_death_in_the_tutorial_does_not_end_the_lesson) {
    g_autoptr(Pilot) pilot = in_play(1, RUN_TUTORIAL);
    Game *game = &pilot->app.game;
    game->players[0].status = PLAYER_DEAD;
    pilot_hold(pilot, 0, 10 * TICKS_PER_SECOND);
    assert_int_equal(pilot->app.screen, SCREEN_PLAY);
    assert_int_equal(game->players[0].status, PLAYER_ALIVE);
    pilot_tap(pilot, PAD_START);
    pilot_confirm(pilot, MENU_CAMPAIGN);
    assert_int_equal(game->run.mode, RUN_CAMPAIGN);
    assert_false(game->run.assist);
}

TEST(a_direction_repeats_in_a_menu_unless_it_was_held_from_play) {
    g_autoptr(Pilot) pilot = pilot_new(1);
    pilot_choose(pilot, MENU_CUSTOM);
    pilot_choose(pilot, MENU_SEED);
    pilot_hold(pilot, PAD_UP, 20);
    assert_int_equal(pilot->app.chosen_seed, 0x10000000);
    pilot_hold(pilot, PAD_UP, 31);
    assert_int_equal(pilot->app.chosen_seed, 0x80000000);

    g_autoptr(Pilot) playing = in_play(1, RUN_CAMPAIGN);
    pilot_hold(playing, PAD_DOWN, 5);
    pilot_hold(playing, PAD_DOWN | PAD_START, 50);
    assert_int_equal(playing->app.screen, SCREEN_PAUSE);
    assert_int_equal(playing->app.cursor, 0);
}

static Input push(Pilot *pilot, int8_t y) {
    app_step(&pilot->app, (Pad[MAX_PLAYERS]){{.stick_y = y}}, 0);
    return pilot->app.game.players[0].input;
}

TEST(up_is_up_for_keys_and_for_a_gamepad_in_one_seat_and_the_option_flips_both) {
    static const struct {
        int8_t y, down;
    } steps[] = {{127, -1}, {-127, 1},  {0, 0},                           // keys
                 {-40, 0},  {-100, -1}, {-127, -1}, {-127, -1}, {-60, 0}, // a stick pushed up
                 {5, 0},    {127, -1},  {5, 0},                           // keys, by a worn stick
                 {90, 1},   {127, 1},   {-127, -1}, {0, 0},     {-127, 1}, {0, 0}};
    for (int flip = 1; flip >= -1; flip -= 2) {
        g_autoptr(Pilot) pilot = in_play(1, RUN_CAMPAIGN);
        pilot->app.stick_flipped = flip < 0;
        for (int i = 0; i < COUNT_OF(steps); i++) {
            assert_int_equal(buttons_axis(push(pilot, steps[i].y), MOVE_UP, MOVE_DOWN),
                             steps[i].down * flip);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_friend_who_plays_on_cannot_work_the_pause_menu_but_can_resume),
        cmocka_unit_test(whoever_pauses_by_mistake_and_plays_on_keeps_the_run),
        cmocka_unit_test(every_way_out_of_a_run_asks_and_takes_a_fresh_long_press),
        cmocka_unit_test(start_chooses_the_row_in_hand),
        cmocka_unit_test(a_death_in_the_tutorial_does_not_end_the_lesson),
        cmocka_unit_test(a_direction_repeats_in_a_menu_unless_it_was_held_from_play),
        cmocka_unit_test(up_is_up_for_keys_and_for_a_gamepad_in_one_seat_and_the_option_flips_both),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
