#include "content.h"
#include "tests/content/creatures.h"

TEST(a_cinder_newt_leaves_embers_that_set_light_to_a_player) {
    draw_hall();
    Thing *newt = stand(THING_CINDER_NEWT, 10, FLOOR_Y);
    await_warning(newt, EVENT_HISS);
    HOLD_UNTIL(0, scene_count(THING_NEWT_EMBER) == 2)
    things_remove(&scene.things, newt);
    assert_int_equal(player->burn_ticks, 0);
    HOLD_UNTIL(MOVE_RIGHT | MOVE_WALK, player->burn_ticks > 0)
    scene_hold(0, BURN_TICKS);
    assert_int_equal(player->cause, CAUSE_THING + THING_CINDER_NEWT);
    assert_int_equal(scene_count(THING_NEWT_EMBER), 0);
}

TEST(a_thurible_mends_and_toughens_only_the_creatures_near_it) {
    draw_hall();
    Thing *near = stand(THING_MOURNER, 11, FLOOR_Y);
    const Thing *far = stand(THING_MOURNER, 18, FLOOR_Y);
    const Thing *pot = stand(THING_POT, 9, FLOOR_Y);
    await_warning(hang(THING_THURIBLE, 10), EVENT_RATTLE);
    scene_hold(0, 500);
    assert_int_equal(near->health, 2);
    assert_int_equal(far->health, 1);
    assert_int_equal(pot->health, 1);
}

TEST(a_sun_eye_shoots_and_is_killed_by_its_own_bolt_whipped_back) {
    draw_hall();
    await_warning(hang(THING_SUN_EYE, 11), EVENT_CHARGE_UP);
    await_harm_by(THING_SUN_BOLT);

    draw_hall();
    hang(THING_SUN_EYE, 11);
    HOLD_UNTIL(0, scene_count(THING_SUN_BOLT) == 1)
    HOLD_UNTIL(0, ai_dx(scene_find(THING_SUN_BOLT), player) > -FIXED(30))
    whip();
    scene_hold(0, 40);
    assert_int_equal(scene_count(THING_SUN_EYE), 0);
    assert_int_equal(player->health, FULL_HEALTH);
}

TEST(a_mirror_dancer_jumps_with_its_partner_and_can_be_backed_into_lava) {
    scene_draw("..............\n..............\n..............\n......1.......\n##########!!##\n");
    const Thing *dancer = stand(THING_MIRROR_DANCER, 9, 3);
    await_warning(dancer, EVENT_FLUTTER);
    scene_hold(0, 20);
    scene_hold(MOVE_JUMP, 10);
    assert_true(dancer->body.y < tile_start(3));
    scene_hold(0, 40);
    scene_hold(MOVE_LEFT | MOVE_WALK, 20);
    scene_hold(0, 30);
    assert_int_equal(scene_count(THING_MIRROR_DANCER), 0);
}

TEST(an_usher_takes_shape_where_a_player_stood) {
    for (int yields = 0; yields < 2; yields++) {
        draw_hall();
        const Thing *usher = stand(THING_USHER, 11, FLOOR_Y);
        await_warning(usher, EVENT_CHARGE_UP);
        assert_int_equal(usher->body.x, tile_middle(PLAYER_X));
        scene_hold(yields ? MOVE_RIGHT : 0, 14);
        scene_hold(0, 30);
        assert_int_equal(player->cause, yields ? CAUSE_NONE : CAUSE_THING + THING_USHER);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cinder_newt_leaves_embers_that_set_light_to_a_player),
        cmocka_unit_test(a_thurible_mends_and_toughens_only_the_creatures_near_it),
        cmocka_unit_test(a_sun_eye_shoots_and_is_killed_by_its_own_bolt_whipped_back),
        cmocka_unit_test(a_mirror_dancer_jumps_with_its_partner_and_can_be_backed_into_lava),
        cmocka_unit_test(an_usher_takes_shape_where_a_player_stood),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
