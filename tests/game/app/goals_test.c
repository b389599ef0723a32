// Characters, the day's caves, and the records and feats that a save keeps.
#include "chapters.h"
#include "content.h"
#include "game/app/feats/feat.h"
#include "game/sim/curse.h"
#include "game/sim/player/character.h"
#include "game/sim/player/worn.h"
#include "tests/game/app/saving.h"

static void tap_times(Pilot *pilot, unsigned button, int times) {
    for (int i = 0; i < times; i++) {
        pilot_tap(pilot, button);
    }
}

static void give_up(Pilot *pilot) {
    game_give_up(&pilot->app.game);
    settle(pilot);
}

static void win(Pilot *pilot) {
    pilot_hold(pilot, PAD_DOWN, 10);
    while (pilot->app.game.phase != PHASE_WON) {
        next_floor(pilot);
    }
    settle(pilot);
}

static int feats_saved(void) {
    int count = 0;
    for (int feat = 0; feat < feat_count; feat++) {
        count += profile_has_done(&save, feat);
    }
    return count;
}

TEST(each_of_eight_characters_is_chosen_on_the_title_and_has_its_own_look_and_kit) {
    assert_int_equal(character_count, 8);
    for (int place = 0; place < character_count; place++) {
        g_autoptr(Pilot) pilot = pilot_new(1);
        tap_times(pilot, PAD_LEFT, character_count - place);
        pilot_tap(pilot, PAD_A);
        pilot_await_floor(pilot);
        Game *game = &pilot->app.game;
        const Player *player = &game->players[0];
        const Thing *held = things_find(&game->things, player->held);
        const Kit kit = character_kit(place);
        assert_int_equal(player->health, kit.health);
        assert_int_equal(player->bombs, kit.bombs);
        assert_int_equal(player->ropes, kit.ropes);
        assert_int_equal(held ? held->kind : THING_NONE, kit.held);
        assert_int_equal(__builtin_popcountll(player->worn.gear), !!kit.worn[0] + !!kit.worn[1]);
        for (int other = 0; other < place; other++) {
            const Kit theirs = character_kit(other);
            assert_memory_not_equal(&kit, &theirs, sizeof kit);
            assert_int_not_equal(character_sprite(place), character_sprite(other));
        }
    }
}

TEST(each_player_chooses_only_their_own_character) {
    g_autoptr(Pilot) pilot = pilot_new(3);
    app_step(&pilot->app, (Pad[MAX_PLAYERS]){[2] = {.buttons = PAD_RIGHT}}, 0);
    pilot_tap(pilot, PAD_A);
    assert_memory_equal(pilot->app.game.run.characters, ((uint8_t[]){0, 1, 3, 0}), MAX_PLAYERS);
}

TEST(every_date_of_a_hundred_years_has_its_own_seed_which_reads_as_the_date) {
    g_autoptr(GDate) calendar = g_date_new_dmy(1, G_DATE_JANUARY, DAY_FIRST_YEAR);
    for (; g_date_get_year(calendar) < DAY_FIRST_YEAR + DAY_YEARS; g_date_add_days(calendar, 1)) {
        Date date = {0};
        day_turn(&date, DATE_YEAR, g_date_get_year(calendar) - DAY_FIRST_YEAR);
        day_turn(&date, DATE_MONTH, (int)g_date_get_month(calendar) - 1);
        day_turn(&date, DATE_DAY, g_date_get_day(calendar) - 1);
        char text[9];
        g_date_strftime(text, sizeof text, "%Y%m%d", calendar);
        assert_int_equal(day_seed(date), strtoul(text, NULL, 16));
        assert_true(day_is_run(&(RunSetup){.seed = day_seed(date)}));
        day_turn(&date, DATE_DAY, 1);
        assert_int_equal(date.parts[DATE_DAY] == 0, g_date_is_last_of_month(calendar));
    }
    const uint32_t others[] = {0, 0x20270229, 0x21000229, 0x20271301, 0x2027010A, 0x20261231, ~0U};
    for (int i = 0; i < COUNT_OF(others); i++) {
        assert_false(day_is_run(&(RunSetup){.seed = others[i]}));
    }
}

TEST(a_dialled_date_starts_its_caves_and_the_save_keeps_the_latest_days) {
    start_save();
    for (int day = 0; day <= MOST_DAYS_KEPT; day++) {
        g_autoptr(Pilot) pilot = power_on(1);
        pilot_choose(pilot, MENU_DAY);
        tap_times(pilot, PAD_RB, day / 7);
        tap_times(pilot, PAD_UP, day % 7);
        pilot_tap(pilot, PAD_A);
        pilot_await_floor(pilot);
        assert_int_equal(pilot->app.game.run.seed, day_seed((Date){{(uint8_t)day}}));
        next_floor(pilot);
        give_up(pilot);
        assert_int_equal(tallies_of_day(&save, 0x20270101).deepest_floor,
                         day < MOST_DAYS_KEPT ? 2 : 0);
    }
    assert_int_equal(tallies_of_day(&save, 0x20270102).deepest_floor, 2);
    assert_int_equal(tallies_of_day(&save, 0x20270117).deepest_floor, 2);
}

TEST(a_win_counts_once_for_its_character_its_depth_of_curse_and_its_ending_until_a_reset) {
    start_save();
    g_autoptr(Pilot) pilot = power_on(1);
    pilot_start_custom(pilot,
                       (RunSetup){.seed = 3, .floor = 1, .curse_depth = 2, .characters = {5}});
    win(pilot);
    pilot_hold(pilot, 0, 2 * SAVE_GATHER_TICKS);
    const Tally won[] = {tallies_of_character(&save, 5), tallies_of_curse_depth(&save, 2),
                         tallies_of_ending(&save, ENDING_USUAL)};
    for (int i = 0; i < COUNT_OF(won); i++) {
        assert_int_equal(won[i].wins, 1);
        assert_int_equal(won[i].deepest_floor, 22);
        assert_int_equal(won[i].fastest_win_ticks, profile_records(&save).fastest_win_ticks);
    }
    assert_int_equal(tallies_of_character(&save, 0).deepest_floor, 0);
    assert_int_equal(tallies_of_curse_depth(&save, 0).deepest_floor, 0);
    assert_int_equal(tallies_of_ending(&save, ENDING_TRUE).wins, 0);
    assert_int_equal(feats_saved(), 3); // a win, a quick one, and a cursed one

    g_autoptr(Pilot) later = power_on(1);
    pilot_choose(later, MENU_OPTIONS);
    pilot_confirm(later, MENU_RESET);
    settle(later);
    assert_int_equal(tallies_of_character(&save, 5).wins + feats_saved(), 0);
}

TEST(practice_sets_no_tally_and_no_feat) {
    start_save();
    g_autoptr(Pilot) pilot = power_on(1);
    pilot_start_custom(pilot, (RunSetup){.seed = 3, .floor = 22});
    win(pilot);
    assert_int_not_equal(pilot->app.chronicle.done, 0);
    assert_int_equal(tallies_of_character(&save, 0).deepest_floor + feats_saved(), 0);
}

TEST(continue_keeps_the_branch_the_characters_the_curses_and_the_story) {
    start_save();
    g_autoptr(Pilot) first = power_on(2);
    Game *game = &first->app.game;
    pilot_start_custom(first,
                       (RunSetup){.seed = 3, .floor = 1, .curse_depth = 3, .characters = {7}});
    game->run.branch = 1U << CHAPTER_SINKHOLE | 1U << CHAPTER_ARCHIVE | 1U << CHAPTER_NEST;
    Tale *tale = &first->app.chronicle.tale;
    tale->counts[COUNT_KILLS] = 300;
    for (int feat = 0; feat < feat_count; feat++) {
        tale->feat_floors[feat] = (uint8_t)(1 + feat % 25);
    }
    game->run.floor = 23;
    next_floor(first);
    settle(first);

    g_autoptr(Pilot) second = power_on(2);
    pilot_tap(second, PAD_Y);
    pilot_await_floor(second);
    assert_int_equal(second->app.game.plan.spec.chapter, CHAPTER_NEST);
    assert_memory_equal(&second->app.game.run, &game->run, sizeof game->run);
    assert_memory_equal(&second->app.chronicle.tale, tale, sizeof *tale);
}

TEST(a_save_has_room_for_everything_at_once) {
    start_save();
    SaveDelta delta = {.feats = UINT64_MAX >> (MAX_FEATS - feat_count),
                       .run = {.id = 1, .progress.run = {.floor = 2, .player_count = MAX_PLAYERS}}};
    memset(&delta.met, 0xFF, sizeof delta.met);
    memset(&delta.run.tale, 1, sizeof delta.run.tale);
    memset(&delta.run.progress.story, 1, sizeof delta.run.progress.story);
    for (int i = 0; i < MAX_PLAYERS; i++) {
        delta.run.progress.players[i].gear = UINT64_MAX >> (MAX_WORN - worn_count);
    }
    for (int i = 0; i <= MOST_DAYS_KEPT; i++) {
        const Standing standing = {.run = {.seed = day_seed((Date){{(uint8_t)i}}),
                                           .floor = 22,
                                           .curse_depth = (uint8_t)(i % (curse_count + 1)),
                                           .characters = {(uint8_t)(i % character_count)}},
                                   .win_ticks = 1,
                                   .ending = (uint32_t)i % ENDING_COUNT};
        tallies_merge(&save, &standing, 0);
    }
    profile_merge(&save, &delta, 0, true);
    print_message("the fullest save: %d of %d bytes\n", (int)save.size, (int)sizeof save.bytes);
    assert_int_equal(feats_saved(), feat_count);
    assert_int_equal(saved_floor(), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            each_of_eight_characters_is_chosen_on_the_title_and_has_its_own_look_and_kit),
        cmocka_unit_test(each_player_chooses_only_their_own_character),
        cmocka_unit_test(every_date_of_a_hundred_years_has_its_own_seed_which_reads_as_the_date),
        cmocka_unit_test(a_dialled_date_starts_its_caves_and_the_save_keeps_the_latest_days),
        cmocka_unit_test(
            a_win_counts_once_for_its_character_its_depth_of_curse_and_its_ending_until_a_reset),
        cmocka_unit_test(practice_sets_no_tally_and_no_feat),
        cmocka_unit_test(continue_keeps_the_branch_the_characters_the_curses_and_the_story),
        cmocka_unit_test(a_save_has_room_for_everything_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
