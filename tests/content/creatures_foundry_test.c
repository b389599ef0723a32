#include "content.h"
#include "tests/content/creatures.h"

TEST(a_boiler_runs_up_and_bursts_without_breaking_rock) {
    draw_hall();
    await_warning(stand(THING_BOILER, 10, FLOOR_Y), EVENT_ALARM);
    HOLD_UNTIL(0, scene_events(EVENT_BLAST) == 1)
    assert_int_equal(player->cause, CAUSE_THING + THING_BOILER);
    assert_int_equal(scene_events(EVENT_DIG), 0);
}

TEST(a_whip_sends_a_boiler_off_to_burst_among_others) {
    draw_hall();
    stand(THING_BOILER, 8, FLOOR_Y);
    stand(THING_CRATE, 13, FLOOR_Y);
    whip();
    HOLD_UNTIL(0, scene_events(EVENT_BLAST) == 1)
    assert_int_equal(scene_count(THING_CRATE), 0);
    assert_int_equal(player->health, FULL_HEALTH);
}

TEST(a_lode_crane_hauls_up_a_player_who_does_not_steer_clear) {
    for (int steers = 0; steers < 2; steers++) {
        draw_hall();
        await_warning(hang(THING_LODE_CRANE, PLAYER_X), EVENT_CHARGE_UP);
        HOLD_UNTIL(0, !player->mover.body.grounded)
        scene_hold(steers ? MOVE_RIGHT : 0, 100);
        assert_int_equal(player->cause, steers ? CAUSE_NONE : CAUSE_THING + THING_LODE_CRANE);
        assert_int_equal(player->health, steers ? FULL_HEALTH : FULL_HEALTH - 2);
    }
}

TEST(a_lode_crane_breaks_itself_on_a_stone) {
    draw_hall();
    hang(THING_LODE_CRANE, PLAYER_X + 2);
    scene_add(THING_ROCK, PLAYER_X + 2, FLOOR_Y);
    HOLD_UNTIL(0, scene_count(THING_LODE_CRANE) == 0)
    assert_int_equal(player->health, FULL_HEALTH);
}

TEST(rivets_go_over_a_crouch_and_the_riveter_is_whipped_only_as_it_cools) {
    const Blow lash = {.damage = 1, .cause = CAUSE_WHIP};
    for (int ducks = 0; ducks < 2; ducks++) {
        draw_hall();
        Thing *riveter = stand(THING_RIVETER, 11, FLOOR_Y);
        await_warning(riveter, EVENT_ALARM);
        assert_false(harm_thing(&scene, riveter, lash));
        scene_hold(ducks ? MOVE_DOWN : 0, 90);
        assert_int_equal(scene_events(EVENT_GUNSHOT), 3);
        assert_int_equal(player->cause, ducks ? CAUSE_NONE : CAUSE_THING + THING_RIVET);
        assert_true(harm_thing(&scene, riveter, lash));
    }
}

TEST(a_flywheel_glances_off_floor_roof_and_wall_and_then_goes_back_up) {
    draw_hall();
    const Thing *wheel = hang(THING_FLYWHEEL, 9);
    await_warning(wheel, EVENT_CHARGE_UP);
    player->mover.body.x = tile_middle(18);
    unsigned hits = 0;
    while (wheel->phase != AI_REST) {
        scene_hold(0, 1);
        hits |= wheel->hits;
    }
    assert_int_equal(hits, BODY_HIT_WALL | BODY_HIT_GROUND | BODY_HIT_CEILING);
    HOLD_UNTIL(0, wheel->phase == AI_WARN || (wheel->phase == AI_IDLE && wheel->resting))
    assert_int_equal(body_box(&wheel->body).top, tile_start(ROOF_Y));
}

TEST(a_tamper_hangs_over_a_player_for_long_enough_to_step_out) {
    for (int steps_out = 0; steps_out < 2; steps_out++) {
        draw_hall();
        await_warning(stand(THING_TAMPER, 9, FLOOR_Y), EVENT_RATTLE);
        HOLD_UNTIL(0, scene_events(EVENT_ALARM) == 1)
        scene_hold(0, 15);
        HOLD_UNTIL(steps_out ? MOVE_LEFT : 0, scene_events(EVENT_CRASH) == 1)
        assert_int_equal(player->cause, steps_out ? CAUSE_NONE : CAUSE_THING + THING_TAMPER);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_boiler_runs_up_and_bursts_without_breaking_rock),
        cmocka_unit_test(a_whip_sends_a_boiler_off_to_burst_among_others),
        cmocka_unit_test(a_lode_crane_hauls_up_a_player_who_does_not_steer_clear),
        cmocka_unit_test(a_lode_crane_breaks_itself_on_a_stone),
        cmocka_unit_test(rivets_go_over_a_crouch_and_the_riveter_is_whipped_only_as_it_cools),
        cmocka_unit_test(a_flywheel_glances_off_floor_roof_and_wall_and_then_goes_back_up),
        cmocka_unit_test(a_tamper_hangs_over_a_player_for_long_enough_to_step_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
