#include "tests/support/mash.h"
#include "tests/support/testing.h"
#include "tools/bot/router.h"

TEST(a_custom_run_has_every_setting_and_retry_gives_the_same_again) {
    g_autoptr(Pilot) pilot = pilot_new(2);
    RunSetup run = {.seed = 0xBEEF, .floor = 9, .assist = true, .friendly_fire = true};
    pilot_start_custom(pilot, run);
    run.player_count = 2;
    run.practice = true;
    run.characters[1] = 1; // the seat's own
    assert_memory_equal(&pilot->app.game.run, &run, sizeof run);
    pilot_tap(pilot, PAD_START);
    pilot_confirm(pilot, MENU_RETRY);
    assert_int_equal(pilot->app.game.phase, PHASE_ARRIVING);
    assert_memory_equal(&pilot->app.game.run, &run, sizeof run);
}

TEST(the_title_forgets_a_practice_floor) {
    g_autoptr(Pilot) pilot = pilot_new(1);
    pilot_choose(pilot, MENU_CUSTOM);
    pilot_choose(pilot, MENU_FLOOR);
    pilot_tap(pilot, PAD_B);
    pilot_choose(pilot, MENU_CAMPAIGN);
    assert_int_equal(pilot->app.game.run.floor, 1);
    assert_false(pilot->app.game.run.practice);
}

TEST(the_last_floor_leads_to_an_ending_that_one_stray_jump_does_not_skip) {
    g_autoptr(Pilot) pilot = pilot_new(1);
    const App *app = &pilot->app;
    pilot_start_custom(pilot, (RunSetup){.seed = 1,
                                         .floor = (uint16_t)floor_count(RUN_CAMPAIGN, USUAL_BRANCH),
                                         .calm = true});
    assert_int_equal(router_play_floor(pilot, BOT_PERFECT), ROUTE_FINISHED);
    pilot_tap(pilot, PAD_A);
    pilot_hold(pilot, 0, ENDING_BEATS * ENDING_BEAT_TICKS);
    assert_int_equal(app->page, PAGE_ENDING);
    pilot_tap(pilot, PAD_A);
    assert_int_equal(app->page, PAGE_MAIN);
    assert_int_equal(app->screen, SCREEN_RECAP);
}

static int cells_seen(const Minimap *minimap) {
    int count = 0;
    for (int i = 0; i < MINIMAP_ROWS * MINIMAP_COLUMNS; i++) {
        count += minimap_at(minimap, i % MINIMAP_COLUMNS, i / MINIMAP_COLUMNS) != MINIMAP_UNSEEN;
    }
    return count;
}

TEST(the_map_shows_only_what_is_near_and_starts_again_on_each_floor) {
    for (RunMode mode = RUN_CAMPAIGN; mode <= RUN_ABYSS; mode++) {
        g_autoptr(Pilot) pilot = pilot_new(1);
        Game *game = &pilot->app.game;
        pilot_start_custom(pilot, (RunSetup){.seed = 3, .floor = 5, .mode = (uint8_t)mode});
        pilot_hold(pilot, 0, 20);
        const int side = minimap_cell_tiles(game);
        const FloorPlan *plan = &game->plan;
        assert_int_equal(side, mode == RUN_ABYSS ? 4 : 2);
        assert_in_range(cells_seen(&game->minimap) * side * side, 30 * 9, 36 * 20);
        assert_true(minimap_at(&game->minimap, plan->entrance_x / side, plan->entrance_y / side));
        assert_false(minimap_at(&game->minimap, plan->exit_x / side, plan->exit_y / side));
        game_leave_floor(game);
        pilot_await_floor(pilot);
        assert_int_equal(cells_seen(&game->minimap), 0);
    }
}

TEST(a_friends_start_resumes_from_every_page_of_the_pause_menu) {
    g_autoptr(Pilot) pilot = pilot_new(2);
    pilot_start_run(pilot, 1, RUN_CAMPAIGN, true);
    const Phrase ways[][2] = {
        {MENU_JOURNAL}, {MENU_OPTIONS}, {MENU_OPTIONS, MENU_RESET}, {MENU_OPTIONS, MENU_LAB}};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        pilot_tap(pilot, PAD_START);
        for (int j = 0; j < 2 && ways[i][j]; j++) {
            pilot_choose(pilot, ways[i][j]);
        }
        assert_int_not_equal(pilot->app.page, PAGE_MAIN);
        app_step(&pilot->app, (Pad[MAX_PLAYERS]){[1] = {.buttons = PAD_START}}, 0);
        assert_int_equal(pilot->app.screen, SCREEN_PLAY);
    }
}

TEST(four_players_pressing_anything_never_leave_the_cursor_off_a_menu) {
    unsigned pages = 0;
    for (uint64_t seed = 0; seed < 400; seed++) {
        g_autoptr(Pilot) pilot = pilot_new(MAX_PLAYERS);
        App *app = &pilot->app;
        Rng rng = {seed};
        for (int tick = 0; tick < 400; tick++) {
            Pad pads[MAX_PLAYERS] = {0};
            for (int i = 0; i < MAX_PLAYERS; i++) {
                pads[i].buttons = (uint16_t)(1U << rng_range(&rng, 0, 24));
            }
            app_step(app, pads, 0);
            assert_true(menu_of(app).length == 0 || app->cursor < menu_of(app).length);
            pages |= 1U << app->page;
        }
    }
    assert_int_equal(pages, (1U << PAGE_ENDING) - 1);
}

static void start_netplay_test(Pilot *pilot) {
    pilot_choose(pilot, MENU_OPTIONS);
    pilot_choose(pilot, MENU_LAB);
    pilot_choose(pilot, MENU_NETPLAY_TEST);
}

TEST(the_netplay_test_keeps_the_pools_full_and_the_chunks_turning_over) {
    g_autoptr(Pilot) pilot = pilot_new(1);
    const Game *game = &pilot->app.game;
    start_netplay_test(pilot);
    Rng rng = {1};
    Input inputs[MAX_PLAYERS] = {0};
    int crowded_ticks = 0;
    int blasts = 0;
    int loads = 0;
    for (int tick = 0; tick < 2000; tick++) {
        uint8_t before[CHUNK_ROWS][CHUNK_COLUMNS];
        bytes_copy(before, game->terrain.map.buffer_of, sizeof before);
        mash(&rng, inputs);
        pilot_hold(pilot, inputs[0] & UINT8_MAX, 1);
        crowded_ticks += game->things.count >= MAX_THINGS - THINGS_RESERVED &&
                         game->terrain.map.resident_count >= CHUNKS_STREAMED - 1;
        loads += memcmp(before, game->terrain.map.buffer_of, sizeof before) != 0;
        for (int i = 0; i < game->events.count; i++) {
            blasts += game->events.list[i].kind == EVENT_BLAST;
        }
    }
    print_message("%d crowded ticks, %d blasts, %d chunk loads\n", crowded_ticks, blasts, loads);
    assert_true(crowded_ticks > 1500 && blasts > 200 && loads > 150);
    assert_int_equal(game->run.floor, 2);
}

TEST(the_hashes_on_show_are_those_that_the_log_would_give) {
    g_autoptr(Pilot) pilot = pilot_new(1);
    const App *app = &pilot->app;
    start_netplay_test(pilot);
    pilot_hold(pilot, 0, 120 - (int)app->tick);
    const uint32_t hash = app_hash(app);
    pilot_hold(pilot, 0, 61);
    assert_int_equal(app->recent_hashes[1].tick, 120);
    assert_int_equal(app->recent_hashes[1].hash, hash);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_custom_run_has_every_setting_and_retry_gives_the_same_again),
        cmocka_unit_test(the_title_forgets_a_practice_floor),
        cmocka_unit_test(the_last_floor_leads_to_an_ending_that_one_stray_jump_does_not_skip),
        cmocka_unit_test(the_map_shows_only_what_is_near_and_starts_again_on_each_floor),
        cmocka_unit_test(a_friends_start_resumes_from_every_page_of_the_pause_menu),
        cmocka_unit_test(four_players_pressing_anything_never_leave_the_cursor_off_a_menu),
        cmocka_unit_test(the_netplay_test_keeps_the_pools_full_and_the_chunks_turning_over),
        cmocka_unit_test(the_hashes_on_show_are_those_that_the_log_would_give),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
