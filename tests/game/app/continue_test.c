#include "content.h"
#include "content/npcs/owl.h"
#include "content/npcs/shop.h"
#include "game/gen/version.h"
#include "game/sim/player/hands.h"
#include "game/sim/player/worn.h"
#include "tests/game/app/saving.h"
#include "tests/support/mash.h"

static Pilot *start_at_floor(RunSetup run, int players, int floor) {
    Pilot *pilot = power_on(players);
    pilot_start_custom(pilot, run);
    for (int left = floor - run.floor; left > 0; left--) {
        next_floor(pilot);
    }
    return pilot;
}

static Pilot *campaign_at(int floor) {
    return start_at_floor((RunSetup){.seed = 7, .floor = 1}, 1, floor);
}

static Pilot *continued(int players) {
    Pilot *pilot = power_on(players);
    pilot_tap(pilot, PAD_Y);
    pilot_await_floor(pilot);
    return pilot;
}

static void outfit(Game *game, Rng *rng) {
    static const ThingKind held[] = {THING_PICK, THING_POT, THING_NONE, THING_BLUNDERBUSS};
    static const uint8_t phases[] = {5, 0, 0, 0};
    for (int i = 0; i < game->run.player_count; i++) {
        Player *player = &game->players[i];
        player->gold = rng_next(rng) % 100000;
        player->health = (uint8_t)rng_range(rng, 0, 9); // the dead come back too
        player->bombs = (uint8_t)rng_range(rng, 0, 99);
        player->ropes = (uint8_t)rng_range(rng, 0, 99);
        player->worn.gear = rng_next(rng) % (1ULL << worn_count);
        player->brought = held[i];
        player->brought_phase = phases[i];
        player->brought_contents = held[i] == THING_POT ? THING_GOLD : THING_NONE;
    }
    shops_of(game)->outlawed = rng_next(rng) % 2;
    owls_of(game)->pleased = (uint8_t)rng_range(rng, 0, 5);
    game->to_hidden_floor = owls_of(game)->pleased == 4;
}

static void assert_same_play(Game *a, Game *b) {
    assert_memory_equal(a, b, offsetof(Game, phase_ticks)); // the generator, the run and its time
    assert_memory_equal(&a->story, &b->story, sizeof a->story);
    assert_memory_equal(&a->things, &b->things, offsetof(Game, events) - offsetof(Game, things));
    for (int i = 0; i < MAX_PLAYERS; i++) {
        const Player *first = &a->players[i];
        const Player *second = &b->players[i];
        assert_memory_equal(&first->mover, &second->mover, sizeof first->mover);
        assert_int_equal(first->worn.gear, second->worn.gear);
        assert_int_equal(first->gold, second->gold);
        assert_int_equal(first->held, second->held);
        assert_memory_equal(&first->status, &second->status, 4); // and health, bombs and ropes
    }
}

TEST(a_continued_run_plays_exactly_as_the_unbroken_one) {
    Rng rng = {1};
    for (int i = 0; i < 16; i++) {
        start_save();
        const int players = 1 + i % MAX_PLAYERS;
        const RunSetup run = {.seed = rng_next(&rng),
                              .floor = 1,
                              .mode = i % 5 == 4 ? RUN_ABYSS : RUN_CAMPAIGN,
                              .calm = i == 6,
                              .assist = i == 7,
                              .friendly_fire = i == 5};
        g_autoptr(Pilot) unbroken = start_at_floor(run, players, 1 + i % 3);
        pilot_hold(unbroken, PAD_DOWN, 20);
        outfit(&unbroken->app.game, &rng);
        next_floor(unbroken);
        g_autoptr(Pilot) again = continued(players);
        assert_int_equal(again->app.screen, SCREEN_PLAY);
        Input inputs[MAX_PLAYERS] = {0};
        for (int tick = 0; tick < 120; tick++) {
            assert_same_play(&unbroken->app.game, &again->app.game);
            mash(&rng, inputs);
            unbroken->app.game.events.count = again->app.game.events.count = 0;
            game_step(&unbroken->app.game, inputs);
            game_step(&again->app.game, inputs);
        }
    }
}

TEST(a_run_is_saved_before_each_floor_can_be_played_and_is_counted_once) {
    start_save();
    g_autoptr(Pilot) pilot = campaign_at(1);
    settle(pilot);
    assert_int_equal(saved_floor(), 0);
    for (int floor = 2; floor <= 4; floor++) {
        next_floor(pilot);
        assert_int_equal(saved_floor(), floor);
    }
    g_autoptr(Pilot) again = continued(1);
    settle(again);
    assert_int_equal(saved_floor(), 4);
    assert_int_equal(profile_records(&save).runs, 1);
}

TEST(losing_giving_up_or_winning_erases_the_run) {
    for (int way = 0; way < 3; way++) {
        start_save();
        g_autoptr(Pilot) first =
            campaign_at(way == 2 ? floor_count(RUN_CAMPAIGN, USUAL_BRANCH) : 2);
        g_autoptr(Pilot) pilot = continued(1);
        assert_int_not_equal(saved_floor(), 0);
        if (way == 0) {
            harm_player(&pilot->app.game, &pilot->app.game.players[0],
                        (Blow){.damage = DAMAGE_DEADLY});
        } else if (way == 1) {
            pause_and_confirm(pilot, MENU_GIVE_UP);
        } else {
            next_floor(pilot);
        }
        settle(pilot);
        assert_int_equal(pilot->app.game.phase, way == 2 ? PHASE_WON : PHASE_LOST);
        assert_int_equal(saved_floor(), 0);
    }
}

TEST(a_new_run_replaces_it_only_on_reaching_its_own_second_floor) {
    start_save();
    g_autoptr(Pilot) pilot = campaign_at(3);
    pause_and_confirm(pilot, MENU_RETRY);
    assert_int_equal(pilot->app.game.run.floor, 1);
    pause_and_confirm(pilot, MENU_GIVE_UP);
    assert_int_equal(saved_floor(), 3);
    g_autoptr(Pilot) same_seed = campaign_at(2);
    assert_int_equal(saved_floor(), 2);
}

TEST(the_tutorial_and_practice_never_touch_it) {
    start_save();
    g_autoptr(Pilot) first = campaign_at(3);
    g_autoptr(Pilot) practice = start_at_floor((RunSetup){.seed = 7, .floor = 5}, 1, 7);
    pause_and_confirm(practice, MENU_GIVE_UP);
    g_autoptr(Pilot) lesson = start_at_floor((RunSetup){.floor = 1, .mode = RUN_TUTORIAL}, 1, 2);
    settle(lesson);
    assert_int_equal(lesson->app.game.phase, PHASE_WON);
    assert_int_equal(saved_floor(), 3);
}

TEST(it_waits_for_its_own_number_of_players) {
    start_save();
    g_autoptr(Pilot) pair = start_at_floor((RunSetup){.seed = 7, .floor = 1}, 2, 2);
    for (int players = 1; players <= MAX_PLAYERS; players++) {
        g_autoptr(Pilot) pilot = continued(players);
        assert_int_equal(pilot->app.screen, players == 2 ? SCREEN_PLAY : SCREEN_TITLE);
    }
}

TEST(a_run_from_an_older_generator_goes_on_at_the_same_depth) {
    start_save();
    g_autoptr(Pilot) first = campaign_at(3);
    SavedRun run;
    assert_true(saved_run_read(&save, &run));
    assert_int_equal(run.generator, GENERATOR_VERSION);
    run.generator--;
    saved_run_write(&save, &run);
    g_autoptr(Pilot) pilot = continued(1);
    assert_int_equal(pilot->app.game.run.floor, 3);
    assert_int_equal(pilot->app.game.phase, PHASE_PLAYING);
}

TEST(two_consoles_with_one_save_never_set_a_run_back_or_erase_the_other_ones) {
    start_save();
    g_autoptr(Pilot) ahead = campaign_at(2);
    g_autoptr(Pilot) behind = continued(1);
    next_floor(ahead);
    next_floor(ahead);
    next_floor(behind);
    assert_int_equal(saved_floor(), 4);
    g_autoptr(Pilot) other = campaign_at(2);
    pause_and_confirm(behind, MENU_GIVE_UP);
    assert_int_equal(saved_floor(), 2);
    pause_and_confirm(ahead, MENU_QUIT);
    assert_int_equal(ahead->app.screen, SCREEN_TITLE);
    assert_int_equal(saved_floor(), 4);
}

TEST(continue_waits_until_no_write_is_on_its_way) {
    start_save();
    g_autoptr(Pilot) pilot = campaign_at(2);
    pilot_tap(pilot, PAD_START);
    pilot_confirm(pilot, MENU_QUIT);
    pilot_tap(pilot, PAD_Y);
    assert_int_equal(pilot->app.screen, SCREEN_TITLE);
    while (!save_queue_is_idle(&pilot->app.saves)) {
        assert_int_equal(pilot->app.screen, SCREEN_TITLE);
        pilot_hold(pilot, 0, 1);
    }
    assert_int_equal(pilot->app.game.run.floor, 2);
}

TEST(retry_after_continue_keeps_the_seed_and_the_settings) {
    start_save();
    const RunSetup run = {.seed = 0xBEEF, .floor = 1, .player_count = 1, .calm = true};
    g_autoptr(Pilot) first = start_at_floor(run, 1, 2);
    g_autoptr(Pilot) pilot = continued(1);
    pause_and_confirm(pilot, MENU_RETRY);
    assert_memory_equal(&pilot->app.game.run, &run, sizeof run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_continued_run_plays_exactly_as_the_unbroken_one),
        cmocka_unit_test(a_run_is_saved_before_each_floor_can_be_played_and_is_counted_once),
        cmocka_unit_test(losing_giving_up_or_winning_erases_the_run),
        cmocka_unit_test(a_new_run_replaces_it_only_on_reaching_its_own_second_floor),
        cmocka_unit_test(the_tutorial_and_practice_never_touch_it),
        cmocka_unit_test(it_waits_for_its_own_number_of_players),
        cmocka_unit_test(a_run_from_an_older_generator_goes_on_at_the_same_depth),
        cmocka_unit_test(two_consoles_with_one_save_never_set_a_run_back_or_erase_the_other_ones),
        cmocka_unit_test(continue_waits_until_no_write_is_on_its_way),
        cmocka_unit_test(retry_after_continue_keeps_the_seed_and_the_settings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
