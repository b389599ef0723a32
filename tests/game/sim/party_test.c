#include "content.h"
#include "game/sim/player/ghost.h"
#include "game/sim/player/hands.h"
#include "game/sim/things/harm.h"
#include "tests/support/invariants.h"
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
    hold_all(0, 0, GHOST_RISE_TICKS);
    assert_true(game_may_give_up(&scene));
    hold_all(MOVE_JUMP, 0, GIVE_UP_TICKS - 1);
    assert_int_equal(scene.phase, PHASE_PLAYING);
    hold_all(MOVE_JUMP, 0, 1);
    assert_int_equal(scene.phase, PHASE_LOST);
}

TEST(no_slip_of_the_dead_gives_up_for_the_living) {
    scene_draw(hall);
    hold_all(MOVE_JUMP, 0, 1);
    kill(0);
    hold_all(MOVE_JUMP, 0, 3 * GIVE_UP_TICKS); // held since before death
    for (int tap = 0; tap < 5; tap++) {
        hold_all(0, 0, 1);
        hold_all(MOVE_JUMP, 0, GIVE_UP_TICKS - 1);
    }
    hold_all(MOVE_JUMP, MOVE_DOWN, 1); // a friend stirs just in time
    assert_false(game_may_give_up(&scene));
    hold_all(MOVE_JUMP, 0, IDLE_TICKS + 2 * GIVE_UP_TICKS); // held since before they were idle
    assert_true(game_may_give_up(&scene));
    assert_int_equal(scene.phase, PHASE_PLAYING);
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

TEST(the_ground_under_a_door_or_a_checkpoint_outlasts_a_blast) {
    scene_draw("..........\n1...C.X...\n##########\n##########\n##########\n");
    tilemap_set(&scene.terrain.map, 5, 1, TILE_ENTRANCE);
    scene_add_blamed(THING_BOMB, 5, 1);
    scene_hold(0, 2);
    for (int x = 3; x <= 7; x++) {
        assert_int_equal(tilemap_at(&scene.terrain.map, x, 2) == TILE_AIR, x == 3 || x == 7);
    }
}

TEST(a_friend_who_is_carried_to_the_exit_leaves_their_carriers_hands) {
    scene_draw(hall);
    scene.players[1].carrier = 1;
    hold_all(MOVE_RIGHT | MOVE_WALK, MOVE_UP, 120);
    assert_int_equal(scene.players[1].status, PLAYER_EXITED);
    invariants_check();
}

TEST(a_carrier_who_dies_lets_go) {
    scene_draw(hall);
    scene.players[1].carrier = 1;
    hold_all(0, 0, 2);
    kill(0);
    hold_all(0, 0, 30);
    assert_int_equal(scene.players[1].carrier, 0);
    assert_int_equal(scene.players[1].mover.body.y, tile_start(3));
}

TEST(an_idle_player_whom_the_assist_takes_back_keeps_hold_and_health) {
    scene_draw(hall);
    scene.run.assist = true;
    scene.plan.stage = PLAN_STAGES;
    hold_all(MOVE_RIGHT, 0, 22);
    Thing *idol = scene_add(THING_IDOL, 4, 2);
    hands_catch(&scene, &scene.players[1], idol);
    scene.players[1].health = 7;
    kill(0);
    hold_all(0, 0, GHOST_RISE_TICKS);
    hold_all(MOVE_JUMP, 0, GIVE_UP_TICKS + ARRIVING_TICKS + 5);
    assert_true(scene.returning);
    assert_int_equal(scene.players[1].health, 7);
    assert_int_equal(mover_column(&scene.players[1].mover), 9);
    assert_true(int_abs(idol->body.x - scene.players[1].mover.body.x) < TILE_SIZE);
    invariants_check();
}

TEST(whoever_dies_far_apart_the_key_stays_with_the_party_and_they_can_come_back) {
    for (int dead = 1; dead < (1 << MAX_PLAYERS) - 1; dead++) {
        scene_generate((RunSetup){
            .seed = 1, .floor = 1, .mode = RUN_ABYSS, .player_count = MAX_PLAYERS, .calm = true});
        const int finder = __builtin_ctz((unsigned)dead);
        const Body *survivor = &scene.players[__builtin_ctz(~(unsigned)dead)].mover.body;
        for (int i = 0; i < MAX_PLAYERS; i++) {
            scene_warp(i, 64 + 128 * i, 64 + 128 * (i % 2));
            const Body *feet = &scene.players[i].mover.body;
            tilemap_set(&scene.terrain.map, tile_containing(feet->x), tile_containing(feet->y),
                        TILE_ROCK);
        }
        const Body *at = &scene.players[finder].mover.body;
        things_add(&scene.things, THING_KEY_2, at->x, at->y);
        hold_all(MOVE_WALK, MOVE_WALK, 1);
        for (int i = 0; i < MAX_PLAYERS; i++) {
            if (dead >> i & 1) {
                kill(i);
            }
        }
        hold_all(0, 0, 5);
        assert_int_equal(scene.keys, 2);
        tilemap_set(&scene.terrain.map, tile_containing(survivor->x),
                    tile_containing(body_middle_y(survivor)), TILE_CHECKPOINT);
        hold_all(0, 0, 2);
        for (int i = 0; i < MAX_PLAYERS; i++) {
            assert_int_equal(scene.players[i].status, PLAYER_ALIVE);
        }
        assert_true(int_abs(at->x - survivor->x) < TILE_SIZE);
        invariants_check();
    }
}

TEST(a_creature_that_sits_still_is_carried_by_a_deck) {
    const ThingKind sitters[] = {THING_HOPPER, THING_BROKER, THING_MORTAR_TOAD};
    for (int i = 0; i < COUNT_OF(sitters); i++) {
        scene_draw("....................\n....................\n....................\n"
                   "...................1\n");
        scene.plan.lifts[scene.plan.lift_count++] =
            (Lift){.x = 1, .y = 2, .travel_x = 3, .width = 3};
        const Thing *sitter = scene_add(sitters[i], 2, 1);
        for (int tick = 0; tick < 200; tick++) {
            hold_all(0, 0, 1);
            assert_int_equal(sitter->body.x, scene.terrain.lifts[0].box.left + tile_middle(1));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_input_does_nothing),
        cmocka_unit_test(players_who_never_came_are_not_waited_for),
        cmocka_unit_test(players_who_lag_or_drop_out_are_brought_along_by_a_countdown),
        cmocka_unit_test(the_run_is_lost_only_when_everyone_is_dead),
        cmocka_unit_test(the_dead_can_end_a_run_in_which_only_absent_players_live),
        cmocka_unit_test(no_slip_of_the_dead_gives_up_for_the_living),
        cmocka_unit_test(the_dead_return_once_at_a_checkpoint_and_again_on_the_next_floor),
        cmocka_unit_test(four_players_and_a_crate_ride_a_deck_while_one_drops_through),
        cmocka_unit_test(the_ground_under_a_door_or_a_checkpoint_outlasts_a_blast),
        cmocka_unit_test(a_friend_who_is_carried_to_the_exit_leaves_their_carriers_hands),
        cmocka_unit_test(a_carrier_who_dies_lets_go),
        cmocka_unit_test(an_idle_player_whom_the_assist_takes_back_keeps_hold_and_health),
        cmocka_unit_test(
            whoever_dies_far_apart_the_key_stays_with_the_party_and_they_can_come_back),
        cmocka_unit_test(a_creature_that_sits_still_is_carried_by_a_deck),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
