// The rules of Versus, and its computer players.
#include "game/sim/versus/versus.h"

#include "content.h"
#include "game/gen/versus/arenas.h"
#include "game/sim/player/explorer.h"
#include "game/sim/things/harm.h"
#include "game/sim/versus/idol.h"
#include "tests/support/invariants.h"
#include "tests/support/scene.h"
#include "tests/support/testing.h"
#include "tools/bot/tournament.h"

#define QUIET_SETUP                                                                                \
    ((VersusSetup){.seats = MAX_PLAYERS, .rounds_to_win = 2, .chapter = CHAPTER_MINES})

static const Versus *const versus = &scene.versus;

static void await_round(void) {
    HOLD_UNTIL(0, scene.phase == PHASE_PLAYING && versus->round.over_ticks == 0 &&
                      scene.floor_ticks > VERSUS_READY_TICKS)
}

static void begin(uint32_t seed, VersusSetup setup, int pads) {
    versus_start(&scene, seed, setup, pads, (const uint8_t[MAX_PLAYERS]){0});
    await_round();
}

static void kill_seats(unsigned seats) {
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (seats >> seat & 1) {
            scene.players[seat].shield_ticks = 0;
            harm_player(&scene, &scene.players[seat], (Blow){.damage = VERSUS_HEALTH});
        }
    }
    scene_hold(0, 1);
}

// Beside the middle of the arena, where there is always ground, and facing it.
static void stand_by_idol(int seat, int dx_px) {
    Player *player = &scene.players[seat];
    player->mover = mover_standing(tile_start(VERSUS_HALF_WIDTH) + FIXED(dx_px),
                                   tile_start(versus->round.map.idol_row + 1));
    player->mover.facing = dx_px < 0 ? 1 : -1;
    player->shield_ticks = 0;
}

static void whip_together(unsigned seats) {
    Input inputs[MAX_PLAYERS];
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        inputs[seat] = seats >> seat & 1 ? INPUT_WHIP : 0;
    }
    scene_step(inputs);
    scene_hold(0, 15);
}

TEST(two_who_strike_together_are_both_hurt_whatever_their_seats) {
    for (int i = 0; i < MAX_PLAYERS * MAX_PLAYERS; i++) {
        const int left = i / MAX_PLAYERS;
        const int right = i % MAX_PLAYERS;
        if (left != right) {
            begin(1, QUIET_SETUP, MAX_PLAYERS);
            stand_by_idol(left, -10);
            stand_by_idol(right, 10);
            whip_together(1U << left | 1U << right);
            assert_int_equal(scene.players[left].health, VERSUS_HEALTH - 1);
            assert_int_equal(scene.players[right].health, VERSUS_HEALTH - 1);
        }
    }
}

TEST(a_team_does_not_whip_its_own_and_wins_together) {
    VersusSetup setup = QUIET_SETUP;
    setup.teams = TEAMS_13_24;
    begin(1, setup, MAX_PLAYERS);
    stand_by_idol(1, -10);
    stand_by_idol(3, 10);
    whip_together(1U << 1);
    assert_int_equal(scene.players[3].health, VERSUS_HEALTH);
    kill_seats(1U << 0 | 1U << 1);
    assert_int_equal(versus->round.over_ticks, 0);
    kill_seats(1U << 2);
    assert_int_equal(versus->round.winner, 1);
}

TEST(the_last_two_dying_together_is_a_draw) {
    begin(1, QUIET_SETUP, MAX_PLAYERS);
    kill_seats(0xF);
    assert_int_equal(versus->round.winner, NO_SIDE);
    assert_memory_equal(versus->wins, (uint8_t[MAX_PLAYERS]){0}, MAX_PLAYERS);
}

TEST(the_next_round_starts_within_three_seconds_until_the_match_is_won) {
    begin(1, QUIET_SETUP, MAX_PLAYERS);
    kill_seats(0xB);
    assert_int_equal(versus->wins[2], 1);
    scene_hold(0, 3 * TICKS_PER_SECOND);
    assert_int_equal(scene.run.floor, 2);
    assert_true(scene.phase == PHASE_PLAYING && scene.floor_ticks > VERSUS_READY_TICKS);
    kill_seats(0xB);
    HOLD_UNTIL(0, scene.phase == PHASE_WON)
    assert_int_equal(versus_champion(versus), 2);
}

TEST(a_silent_seat_is_played_by_the_computer_until_its_next_press) {
    begin(1, QUIET_SETUP, MAX_PLAYERS);
    scene_hold(MOVE_UP, 1);
    kill_seats(0x7);
    await_round();
    assert_int_equal(versus->by_computer & 0xF, 0xE);
    const Fixed x = scene.players[1].mover.body.x;
    HOLD_UNTIL(0, scene.players[1].mover.body.x != x)
    scene_step((const Input[MAX_PLAYERS]){0, MOVE_UP});
    assert_int_equal(versus->by_computer & 0xF, 0xC);
}

TEST(the_idol_goes_to_nobody_in_a_tie_and_wins_when_held_long_enough) {
    VersusSetup setup = QUIET_SETUP;
    setup.goal = GOAL_HOLD_IDOL;
    begin(1, setup, MAX_PLAYERS);
    stand_by_idol(0, -4);
    stand_by_idol(3, 4);
    scene_hold(0, 1);
    assert_int_equal(scene_find(THING_IDOL)->holder, 0);
    kill_seats(1U << 0);
    scene_hold(0, idol_goal_ticks(&scene) - 10);
    assert_int_equal(scene_find(THING_IDOL)->holder, 4);
    assert_int_equal(scene.players[0].status, PLAYER_ALIVE);
    assert_int_equal(versus->round.over_ticks, 0);
    HOLD_UNTIL(0, versus->round.over_ticks > 0)
    assert_int_equal(versus->round.winner, 3);
}

TEST(sudden_death_ends_a_round_within_a_minute_even_if_nobody_fights) {
    for (uint32_t seed = 0; seed < 12; seed++) {
        VersusSetup setup = QUIET_SETUP;
        setup.goal = seed % GOAL_COUNT;
        setup.chapter = NO_CHAPTER;
        begin(seed, setup, MAX_PLAYERS);
        while (versus->round.over_ticks == 0) {
            assert_true(scene.floor_ticks < 60 * TICKS_PER_SECOND);
            scene_hold(0, 1);
        }
    }
}

TEST(every_chapter_of_the_campaign_has_arenas_and_twelve_are_authored) {
    int authored = 0;
    for (int arena = 0; arena < versus_arena_count; arena++) {
        authored += versus_arena_name(arena).text[0] != 0;
    }
    assert_true(authored >= 12);
    const Chapter chapters[] = {CHAPTER_MINES,     CHAPTER_GROTTOS, CHAPTER_GLACIER,
                                CHAPTER_CATACOMBS, CHAPTER_TEMPLE,  CHAPTER_FOUNDRY,
                                CHAPTER_SINKHOLE,  CHAPTER_ARCHIVE, CHAPTER_NEST};
    for (int i = 0; i < COUNT_OF(chapters); i++) {
        assert_int_equal(versus_arena_chapter(versus_arena_deal(7, 1, chapters[i])), chapters[i]);
    }
}

TEST(computer_players_break_no_invariant_with_any_settings) {
    for (uint32_t seed = 0; seed < 24; seed++) {
        begin(seed,
              (VersusSetup){.goal = seed % GOAL_COUNT,
                            .seats = (uint8_t)(2 + seed % 3),
                            .teams = (uint8_t)(seed / 3 % TEAMS_COUNT),
                            .rounds_to_win = VERSUS_MOST_ROUNDS_TO_WIN,
                            .level = seed / 2 % LEVEL_COUNT,
                            .crates = (uint8_t)(seed / 8 % CRATES_COUNT),
                            .hazards = seed % 5 != 0,
                            .chapter = NO_CHAPTER},
              0);
        for (int tick = 0; tick < 30 * TICKS_PER_SECOND; tick++) {
            scene_hold(0, 1);
            if (scene.phase == PHASE_PLAYING) {
                invariants_check();
            }
        }
    }
}

TEST(rounds_between_equals_all_end_and_favour_no_seat) {
    const Tournament result = tournament_play(VERSUS_USUAL_SETUP, false, 0x7E57, 1000);
    assert_int_equal(result.unfinished, 0);
    assert_true(result.sudden_deaths * 5 <= result.rounds);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        assert_true(result.wins[seat] * 100 <= result.rounds * 30);
    }
}

TEST(the_hard_computer_beats_the_easy_one_three_times_in_four) {
    VersusSetup setup = VERSUS_USUAL_SETUP;
    setup.seats = 2;
    const Tournament result = tournament_play(setup, true, 0x7E57, 60);
    assert_true(result.wins_by_level[LEVEL_HARD] * 4 >= result.rounds * 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_who_strike_together_are_both_hurt_whatever_their_seats),
        cmocka_unit_test(a_team_does_not_whip_its_own_and_wins_together),
        cmocka_unit_test(the_last_two_dying_together_is_a_draw),
        cmocka_unit_test(the_next_round_starts_within_three_seconds_until_the_match_is_won),
        cmocka_unit_test(a_silent_seat_is_played_by_the_computer_until_its_next_press),
        cmocka_unit_test(the_idol_goes_to_nobody_in_a_tie_and_wins_when_held_long_enough),
        cmocka_unit_test(sudden_death_ends_a_round_within_a_minute_even_if_nobody_fights),
        cmocka_unit_test(every_chapter_of_the_campaign_has_arenas_and_twelve_are_authored),
        cmocka_unit_test(computer_players_break_no_invariant_with_any_settings),
        cmocka_unit_test(rounds_between_equals_all_end_and_favour_no_seat),
        cmocka_unit_test(the_hard_computer_beats_the_easy_one_three_times_in_four),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
