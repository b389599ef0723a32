#include "tests/content/sinkhole/shaft.h"

TEST(a_windbag_bounces_a_slow_faller_and_gives_breath) {
    draw_shaft();
    const Thing *bag = fall_toward(THING_WINDBAG, 10, 3);
    HOLD_UNTIL(MOVE_JUMP, player->mover.body.vy < 0)
    assert_int_equal(bag->health, 1);
    assert_int_equal(player->gauge, 0);
    assert_int_equal(player->health, FULL_HEALTH);
}

TEST(a_windbag_warns_and_stings_from_the_side) {
    draw_hall();
    await_warning(stand(THING_WINDBAG, 9, FLOOR_Y - 1), EVENT_HISS);
    await_harm_by(THING_WINDBAG);
}

TEST(a_thistlehead_pricks_a_fast_faller_but_folds_for_a_slow_one) {
    for (int brakes = 0; brakes < 2; brakes++) {
        draw_shaft();
        fall_to(8, 0);
        scene_hold(brakes ? MOVE_JUMP : 0, 5);
        stand(THING_THISTLEHEAD, SHAFT_X, player_row() + 6);
        HOLD_UNTIL(brakes ? MOVE_JUMP : 0,
                   player->cause != CAUSE_NONE || scene_count(THING_THISTLEHEAD) == 0)
        assert_int_equal(player->cause, brakes ? CAUSE_NONE : CAUSE_THING + THING_THISTLEHEAD);
    }
}

TEST(a_thistlehead_is_drawn_to_a_runner) {
    draw_hall();
    const Thing *thistle = stand(THING_THISTLEHEAD, 12, ROOF_Y + 1);
    HOLD_UNTIL(MOVE_RIGHT, thistle->phase == AI_WARN)
    await_warning(thistle, EVENT_RATTLE);
    await_harm_by(THING_THISTLEHEAD);
}

TEST(an_awlbill_darts_at_someone_slow) {
    draw_hall();
    await_warning(stand(THING_AWLBILL, 1, ROOF_Y + 1), EVENT_CHIRP);
    await_harm_by(THING_AWLBILL);
}

TEST(an_awlbill_goes_for_a_braked_fall_and_ignores_a_free_one) {
    for (int brakes = 0; brakes < 2; brakes++) {
        draw_shaft();
        fall_to(10, 0);
        stand(THING_AWLBILL, 1, 17);
        fall_to(20, brakes ? MOVE_JUMP : 0);
        assert_int_equal(scene_events(EVENT_CHIRP), brakes);
    }
}

TEST(a_sailback_leaves_its_ledge_for_a_player_below) {
    scene_draw("##############\n"
               "#............#\n"
               "#............#\n"
               "#........=====\n"
               "#............#\n"
               "#....1.......#\n"
               "##############\n");
    await_warning(stand(THING_SAILBACK, 9, 2), EVENT_ALARM);
    await_harm_by(THING_SAILBACK);
}

TEST(a_sailback_catches_a_braked_fall_but_not_a_free_one) {
    for (int brakes = 0; brakes < 2; brakes++) {
        draw_shaft();
        Thing *sailback = fall_toward(THING_SAILBACK, 10, -2);
        ai_enter(sailback, AI_STRIKE);
        HOLD_UNTIL(brakes ? MOVE_JUMP : 0, player->cause != CAUSE_NONE || player_row() > 30)
        assert_int_equal(player->cause, brakes ? CAUSE_THING + THING_SAILBACK : CAUSE_NONE);
    }
}

TEST(a_brolly_turns_a_hop_and_tosses_a_whipper) {
    draw_hall();
    const Thing *brolly = stand(THING_BROLLY, 8, FLOOR_Y);
    await_warning(brolly, EVENT_FLUTTER);
    land_on(brolly);
    assert_true(player->mover.body.vy < 0);
    assert_int_equal(brolly->health, 2);
    assert_int_equal(player->health, FULL_HEALTH);

    draw_hall();
    await_warning(stand(THING_BROLLY, 8, FLOOR_Y), EVENT_FLUTTER);
    scene_hold(0, 10);
    scene_tap(INPUT_WHIP);
    await_harm_by(THING_BROLLY);
    assert_true(player->mover.body.vy < -FIXED(6));
}

TEST(smashing_a_brolly_on_the_ground_is_a_safe_landing) {
    draw_shaft();
    ai_enter(fall_toward(THING_BROLLY, SHAFT_FLOOR_Y - 2, 2), AI_WARN);
    land(0);
    assert_int_equal(scene_count(THING_BROLLY), 0);
    assert_int_equal(player->health, FULL_HEALTH);
}

static void draw_pool(void) {
    scene_draw("#.....1....#\n#..........#\n#..........#\n#..........#\n"
               "#..........#\n#..........#\n#..........#\n"
               "#~~~~~~~~~~#\n#~~~~~~~~~~#\n############\n");
    mover_knock(&player->mover, 0, 0);
}

TEST(a_gaper_gets_under_a_faller_who_does_not_steer) {
    for (int steers = 0; steers < 2; steers++) {
        draw_pool();
        stand(THING_GAPER, 7, 7);
        fall_to(3, 0);
        scene_hold(steers ? MOVE_LEFT : 0, 20);
        assert_int_equal(player->cause, steers ? CAUSE_NONE : CAUSE_THING + THING_GAPER);
    }
}

TEST(a_gaper_warns_and_gulps_a_swimmer_in) {
    draw_pool();
    HOLD_UNTIL(0, player->mover.mode == MOVER_SWIMMING)
    scene_hold(0, 90);
    await_warning(stand(THING_GAPER, 9, 7), EVENT_GROWL);
    await_harm_by(THING_GAPER);
    assert_true(player->mover.body.x > tile_middle(7));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_windbag_bounces_a_slow_faller_and_gives_breath),
        cmocka_unit_test(a_windbag_warns_and_stings_from_the_side),
        cmocka_unit_test(a_thistlehead_pricks_a_fast_faller_but_folds_for_a_slow_one),
        cmocka_unit_test(a_thistlehead_is_drawn_to_a_runner),
        cmocka_unit_test(an_awlbill_darts_at_someone_slow),
        cmocka_unit_test(an_awlbill_goes_for_a_braked_fall_and_ignores_a_free_one),
        cmocka_unit_test(a_sailback_leaves_its_ledge_for_a_player_below),
        cmocka_unit_test(a_sailback_catches_a_braked_fall_but_not_a_free_one),
        cmocka_unit_test(a_brolly_turns_a_hop_and_tosses_a_whipper),
        cmocka_unit_test(smashing_a_brolly_on_the_ground_is_a_safe_landing),
        cmocka_unit_test(a_gaper_gets_under_a_faller_who_does_not_steer),
        cmocka_unit_test(a_gaper_warns_and_gulps_a_swimmer_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
