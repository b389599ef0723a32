#include "sim/harm.h"
#include "tests/support/scene.h"
#include "tests/support/testing.h"

static const char *const hall = "..............\n..............\n4.3.2.1..C..X.\n";

static void kill(int player) {
    harm_player(&scene, &scene.players[player], (Blow){.damage = DAMAGE_DEADLY, .pierces = true});
}

static void hold_all(Input first, Input others, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        scene_step((const Input[MAX_PLAYERS]){first, others, others, others});
    }
}

TEST(no_input_does_nothing) {
    scene_draw(hall);
    const Mover before = scene.players[2].mover;
    hold_all(0, 0, 300);
    assert_memory_equal(&scene.players[2].mover, &before, sizeof before);
    assert_int_equal(scene.players[2].bombs, 4);
    assert_int_equal(scene.phase, PHASE_PLAYING);
}

TEST(players_who_never_came_are_not_waited_for) {
    scene_draw(hall);
    hold_all(MOVE_RIGHT | MOVE_UP, 0, 50 + LEAVING_TICKS + ARRIVING_TICKS);
    assert_int_equal(scene.run.floor, 2);
    assert_int_equal(scene.players[3].status, PLAYER_ALIVE);
}

TEST(players_who_lag_or_drop_out_are_brought_along_by_a_countdown) {
    scene_draw(hall);
    hold_all(MOVE_RIGHT | MOVE_UP, MOVE_DOWN, 60);
    assert_int_equal(scene.players[0].status, PLAYER_EXITED);
    hold_all(0, 0, 14 * TICKS_PER_SECOND);
    assert_int_equal(scene.phase, PHASE_PLAYING);
    assert_int_equal(scene_events(EVENT_COUNTDOWN), 14);
    hold_all(0, 0, 3 * TICKS_PER_SECOND);
    assert_int_equal(scene.run.floor, 2);
}

TEST(the_run_is_lost_only_when_everyone_is_dead) {
    scene_draw(hall);
    hold_all(MOVE_DOWN, MOVE_DOWN, 1);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        assert_int_equal(scene.phase, PHASE_PLAYING);
        kill(player);
        hold_all(MOVE_JUMP, 0, 5);
    }
    assert_int_equal(scene.phase, PHASE_LOST);
}

TEST(the_dead_can_end_a_run_in_which_only_absent_players_live) {
    scene_draw(hall);
    kill(0);
    hold_all(0, 0, 5);
    assert_int_equal(scene.phase, PHASE_PLAYING);
    hold_all(MOVE_JUMP, 0, 1);
    assert_int_equal(scene.phase, PHASE_LOST);
}

TEST(the_dead_return_once_at_a_checkpoint_and_again_on_the_next_floor) {
    scene_draw(hall);
    kill(1);
    hold_all(MOVE_RIGHT, 0, 22);
    assert_int_equal(scene.players[1].status, PLAYER_ALIVE);
    assert_int_equal(mover_column(&scene.players[1].mover), 9);
    kill(1);
    hold_all(0, 0, 10);
    assert_int_equal(scene.players[1].status, PLAYER_DEAD);
    hold_all(MOVE_RIGHT | MOVE_UP, 0, 30 + LEAVING_TICKS + ARRIVING_TICKS);
    assert_int_equal(scene.players[1].status, PLAYER_ALIVE);
    assert_int_equal(scene.players[1].health, 2);
}

TEST(four_players_and_a_crate_ride_a_deck_while_one_drops_through) {
    const Lift decks[] = {{.x = 3, .y = 4, .travel_y = -3, .width = 5},
                          {.x = 3, .y = 4, .travel_y = 2, .width = 5},
                          {.x = 3, .y = 4, .travel_x = 3, .width = 5},
                          {.x = 3, .y = 4, .travel_x = -3, .width = 5}};
    for (int i = 0; i < COUNT_OF(decks); i++) {
        scene_draw("...........\n...........\n...........\n...1234....\n...........\n"
                   "...........\n...........\n...........\n");
        scene.plan.lifts[scene.plan.lift_count++] = decks[i];
        const Thing *crate = scene_add(THING_CRATE, 7, 3);
        for (int tick = 0; tick < 500; tick++) {
            hold_all(tick == 200 ? MOVE_DOWN | MOVE_JUMP : 0, 0, 1);
            const Box deck = scene.terrain.lifts[0].box;
            for (int rider = tick < 200 ? 0 : 1; rider <= MAX_PLAYERS; rider++) {
                const Body *body =
                    rider < MAX_PLAYERS ? &scene.players[rider].mover.body : &crate->body;
                assert_int_equal(body->y, deck.top);
                assert_int_equal(body->x, deck.left + tile_middle(rider));
            }
        }
        assert_int_equal(scene.players[0].mover.body.y, tile_start(8));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_input_does_nothing),
        cmocka_unit_test(players_who_never_came_are_not_waited_for),
        cmocka_unit_test(players_who_lag_or_drop_out_are_brought_along_by_a_countdown),
        cmocka_unit_test(the_run_is_lost_only_when_everyone_is_dead),
        cmocka_unit_test(the_dead_can_end_a_run_in_which_only_absent_players_live),
        cmocka_unit_test(the_dead_return_once_at_a_checkpoint_and_again_on_the_next_floor),
        cmocka_unit_test(four_players_and_a_crate_ride_a_deck_while_one_drops_through),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
