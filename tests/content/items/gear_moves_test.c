// The worn gear that changes how a player moves.
#include "content.h"
#include "game/sim/player/worn.h"
#include "tests/content/gear.h"
#include "tests/support/mash.h"

// Holds a button, and returns the greatest height reached, in pixels above the field.
static int peak(Input input, int ticks) {
    Fixed top = body->y;
    for (int i = 0; i < ticks; i++) {
        scene_hold(input, 1);
        top = int_min(top, body->y);
    }
    return fixed_floor(tile_start(GROUND_Y + 1) - top);
}

// Jumps, and is ready to press again at about the top.
static void leap(ThingKind kind) {
    wearing(field, kind);
    scene_hold(MOVE_JUMP, 15);
    scene_hold(0, 1);
}

TEST(with_no_gear_a_player_moves_exactly_as_the_mover_does) {
    scene_draw("............\n..##....H...\n........H.#.\n.1.**...H.#~\n############\n");
    Mover bare = player->mover;
    Rng rng = {7};
    Input inputs[MAX_PLAYERS] = {0};
    for (int tick = 0; tick < 5000; tick++) {
        mash(&rng, inputs);
        const Input input = inputs[0] & (INPUT_WHIP - 1);
        scene_hold(input, 1);
        mover_step(&bare, &scene.terrain, input, NULL);
        assert_memory_equal(&bare, &player->mover, sizeof bare);
    }
}

TEST(no_piece_takes_away_the_ledge_grab_the_short_hop_or_the_early_jump) {
    for (int i = 0; i < worn_count; i++) {
        const ThingKind kind = worn_kind_at(i);
        wearing("....\n....\n....\n..##\n..##\n.1##\n####\n", kind);
        scene_hold(MOVE_JUMP | MOVE_RIGHT, 90);
        assert_true(player->mover.mode == MOVER_HANGING || body->y == tile_start(3));

        wearing(field, kind);
        scene_hold(MOVE_JUMP, 1);
        assert_true(peak(0, 30) < TILE_PX);

        wearing(field, kind);
        hoist(2);
        scene_hold(0, 11);
        scene_hold(MOVE_JUMP, 6);
        assert_int_equal(scene_events(EVENT_LAND), 1);
        assert_int_equal(scene_events(EVENT_JUMP), 1);
    }
}

TEST(cricket_boots_clear_three_tiles_and_the_extra_height_does_not_hurt) {
    wearing(field, THING_NONE);
    assert_true(peak(MOVE_JUMP, 60) < 3 * TILE_PX);
    wearing(field, THING_CRICKET_BOOTS);
    assert_true(peak(MOVE_JUMP, 60) > 3 * TILE_PX);
    for (int tiles = 9; tiles <= 11; tiles += 2) {
        hoist(tiles);
        scene_hold(0, 60);
        assert_int_equal(player->health, tiles == 9 ? 4 : 3);
    }
}

TEST(limpet_mitts_slide_down_a_wall_and_kick_up_it) {
    wearing(field, THING_LIMPET_MITTS);
    scene_hold(MOVE_LEFT, 30);
    for (int kick = 0; kick < 5; kick++) {
        scene_hold(MOVE_LEFT | MOVE_JUMP, 24);
        scene_hold(MOVE_LEFT, 1);
    }
    assert_true(peak(0, 0) > 6 * TILE_PX);
    scene_hold(MOVE_LEFT, 20);
    assert_in_range(body->vy, 1, FIXED(1));
}

TEST(the_cloud_gives_one_more_jump_and_no_more) {
    leap(THING_CLOUD_FLASK);
    const int height = peak(MOVE_JUMP, 20);
    assert_true(height > 4 * TILE_PX);
    scene_hold(0, 1);
    assert_true(peak(MOVE_JUMP, 20) <= height);
}

TEST(the_hares_foot_dashes_level) {
    leap(THING_HARE_FOOT);
    const Body before = *body;
    scene_hold(MOVE_JUMP | MOVE_RIGHT, 9);
    assert_int_equal(body->y, before.y);
    assert_true(body->x - before.x > 3 * TILE_SIZE - FIXED(2));
}

TEST(the_squib_lifts_for_a_while_and_lights_what_is_below) {
    leap(THING_SQUIB_PACK);
    const Thing *hopper = scene_add(THING_HOPPER, 2, GROUND_Y - 1);
    scene_hold(MOVE_JUMP, 1);
    assert_true(hopper->burn_ticks > 0);
    assert_in_range(peak(MOVE_JUMP, 200), 6 * TILE_PX, 9 * TILE_PX);
}

TEST(the_cloak_glides_far_and_lands_safely) {
    wearing(field, THING_MOTH_CLOAK);
    hoist(12);
    scene_hold(MOVE_JUMP, 150);
    assert_false(body->grounded);
    scene_hold(MOVE_JUMP, 150);
    assert_true(body->grounded);
    assert_int_equal(player->health, 4);
}

TEST(the_plumb_bob_dives_unhurt_and_shocks_what_is_near) {
    wearing(field, THING_PLUMB_BOB);
    hoist(12);
    scene_add(THING_POT, 4, GROUND_Y);
    scene_add(THING_POT, 7, GROUND_Y);
    scene_hold(MOVE_JUMP | MOVE_DOWN, 26);
    assert_true(body->grounded);
    assert_int_equal(player->health, 4);
    assert_int_equal(scene_count(THING_POT), 1);
}

TEST(felt_soles_take_any_fall_and_spare_a_crumbling_floor) {
    for (int worn = 0; worn < 2; worn++) {
        wearing(field, worn ? THING_FELT_SOLES : THING_NONE);
        hoist(12);
        scene_hold(0, 60);
        assert_int_equal(player->health, 3 + worn);
        wearing(".1.\n#&#\n#.#\n", worn ? THING_FELT_SOLES : THING_NONE);
        scene_hold(0, 90);
        assert_int_equal(body->y == tile_start(1), worn);
    }
}

TEST(crampons_stop_on_ice) {
    for (int worn = 0; worn < 2; worn++) {
        wearing("1...................\n********************\n", worn ? THING_CRAMPONS : THING_NONE);
        scene_hold(MOVE_RIGHT, 30);
        scene_hold(0, 6);
        assert_int_equal(body->vx == 0, worn);
    }
}

TEST(flippers_swim_faster) {
    Fixed reached[2];
    for (int worn = 0; worn < 2; worn++) {
        wearing("1...............\n~~~~~~~~~~~~~~~~\n~~~~~~~~~~~~~~~~\n",
                worn ? THING_FLIPPERS : THING_NONE);
        scene_hold(0, 30);
        scene_hold(MOVE_RIGHT, 60);
        reached[worn] = body->x;
    }
    assert_true(reached[1] > reached[0] * 3 / 2);
}

TEST(flippers_leap_a_tile_higher_from_the_water) {
    int peaks[2];
    for (int worn = 0; worn < 2; worn++) {
        wearing("..\n..\n..\n..\n..\n..\n1.\n~~\n~~\n", worn ? THING_FLIPPERS : THING_NONE);
        scene_hold(0, 90);
        peaks[worn] = peak(MOVE_JUMP, 40);
    }
    assert_true(peaks[1] >= peaks[0] + TILE_PX);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_gear_a_player_moves_exactly_as_the_mover_does),
        cmocka_unit_test(no_piece_takes_away_the_ledge_grab_the_short_hop_or_the_early_jump),
        cmocka_unit_test(cricket_boots_clear_three_tiles_and_the_extra_height_does_not_hurt),
        cmocka_unit_test(limpet_mitts_slide_down_a_wall_and_kick_up_it),
        cmocka_unit_test(the_cloud_gives_one_more_jump_and_no_more),
        cmocka_unit_test(the_hares_foot_dashes_level),
        cmocka_unit_test(the_squib_lifts_for_a_while_and_lights_what_is_below),
        cmocka_unit_test(the_cloak_glides_far_and_lands_safely),
        cmocka_unit_test(the_plumb_bob_dives_unhurt_and_shocks_what_is_near),
        cmocka_unit_test(felt_soles_take_any_fall_and_spare_a_crumbling_floor),
        cmocka_unit_test(crampons_stop_on_ice),
        cmocka_unit_test(flippers_swim_faster),
        cmocka_unit_test(flippers_leap_a_tile_higher_from_the_water),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
