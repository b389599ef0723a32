#include "content.h"
#include "tests/content/creatures.h"

TEST(a_hoarback_shrugs_off_whips_and_stones_and_falls_to_two_stomps) {
    draw_hall();
    const Thing *brute = stand(THING_HOARBACK, 8, FLOOR_Y);
    whip();
    body_launch(&scene_add(THING_ROCK, 7, FLOOR_Y)->body, FIXED(6), -FIXED(1));
    scene_hold(0, 8);
    assert_int_equal(brute->health, kind_rules(THING_HOARBACK).health);
    land_on(brute);
    assert_int_equal(scene_count(THING_HOARBACK), 1);
    land_on(brute);
    assert_int_equal(scene_count(THING_HOARBACK), 0);
    assert_int_equal(player->health, FULL_HEALTH);
}

TEST(a_hoarback_sends_ice_along_the_ground_which_can_be_jumped) {
    for (int jumps = 0; jumps < 2; jumps++) {
        draw_hall();
        await_warning(stand(THING_HOARBACK, 9, FLOOR_Y), EVENT_ROAR);
        HOLD_UNTIL(0, scene_count(THING_ICE_RIDGE) == 2)
        scene_hold(0, 8);
        scene_hold(jumps ? MOVE_JUMP : 0, 40);
        assert_int_equal(player->cause, jumps ? CAUSE_NONE : CAUSE_THING + THING_ICE_RIDGE);
    }
}

TEST(slush_splits_and_joins_again_unless_a_half_is_killed) {
    for (int finishes = 0; finishes < 2; finishes++) {
        draw_hall();
        harm_thing(&scene, stand(THING_SLUSH, 15, FLOOR_Y), (Blow){.damage = 1});
        scene_hold(0, 60);
        assert_int_equal(scene_count(THING_DOLLOP), 2);
        if (finishes) {
            harm_thing(&scene, scene_find(THING_DOLLOP), (Blow){.damage = 1});
        }
        scene_hold(0, 400);
        assert_int_equal(scene_count(THING_SLUSH), !finishes);
        assert_int_equal(scene_count(THING_DOLLOP), finishes);
    }
}

TEST(a_drift_shrew_is_out_of_reach_until_it_bursts_out_underfoot) {
    draw_hall();
    Thing *shrew = stand(THING_DRIFT_SHREW, 8, FLOOR_Y);
    whip();
    await_warning(shrew, EVENT_RATTLE);
    await_harm_by(THING_DRIFT_SHREW);
    HOLD_UNTIL(0, shrew->phase == AI_REST)
    assert_true(harm_thing(&scene, shrew, (Blow){.damage = 1, .cause = CAUSE_WHIP}));
}

TEST(a_bellows_bat_blows_over_whoever_does_not_duck) {
    for (int ducks = 0; ducks < 2; ducks++) {
        draw_hall();
        await_warning(hang(THING_BELLOWS_BAT, 10), EVENT_HISS);
        scene_hold(ducks ? MOVE_DOWN : 0, 80);
        assert_int_equal(player->mover.body.x < tile_middle(PLAYER_X - 1), !ducks);
        assert_int_equal(player->health, FULL_HEALTH);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hoarback_shrugs_off_whips_and_stones_and_falls_to_two_stomps),
        cmocka_unit_test(a_hoarback_sends_ice_along_the_ground_which_can_be_jumped),
        cmocka_unit_test(slush_splits_and_joins_again_unless_a_half_is_killed),
        cmocka_unit_test(a_drift_shrew_is_out_of_reach_until_it_bursts_out_underfoot),
        cmocka_unit_test(a_bellows_bat_blows_over_whoever_does_not_duck),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
