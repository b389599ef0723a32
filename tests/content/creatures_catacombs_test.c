#include "content.h"
#include "tests/content/creatures.h"

TEST(a_mourner_is_stone_while_watched_and_comes_when_backs_are_turned) {
    draw_hall();
    const Thing *mourner = stand(THING_MOURNER, 8, FLOOR_Y);
    whip();
    scene_hold(0, 100);
    assert_int_equal(mourner->body.x, tile_middle(8));
    scene_tap(MOVE_LEFT);
    await_warning(mourner, EVENT_HISS);
    await_harm_by(THING_MOURNER);
}

TEST(the_wind_up_of_the_whip_kills_a_mourner_as_it_comes) {
    draw_hall();
    const Thing *mourner = stand(THING_MOURNER, 2, FLOOR_Y);
    HOLD_UNTIL(0, ai_dx(mourner, player) < FIXED(22))
    whip();
    assert_int_equal(scene_count(THING_MOURNER), 0);
    assert_int_equal(player->health, FULL_HEALTH);
}

TEST(a_knucklejack_rises_again_unless_its_bones_are_thrown) {
    for (int throws = 0; throws < 2; throws++) {
        draw_hall();
        harm_thing(&scene, stand(THING_KNUCKLEJACK, PLAYER_X, FLOOR_Y), (Blow){.damage = 1});
        if (throws) {
            scene_tap(MOVE_DOWN | INPUT_WHIP);
            scene_tap(INPUT_WHIP);
        }
        HOLD_UNTIL(0, scene_count(THING_BONE_HEAP) == 0)
        assert_int_equal(scene_count(THING_KNUCKLEJACK), !throws);
        assert_int_equal(scene_events(EVENT_RATTLE), !throws);
    }
}

TEST(a_potluck_keeps_still_until_someone_comes_close_and_holds_a_ruby) {
    draw_hall();
    Thing *potluck = stand(THING_POTLUCK, 8, FLOOR_Y);
    scene_hold(0, 200);
    assert_int_equal(potluck->phase, AI_IDLE);
    player->mover.body.x = potluck->body.x - FIXED(4);
    await_warning(potluck, EVENT_RATTLE);
    await_harm_by(THING_POTLUCK);
    harm_thing(&scene, potluck, (Blow){.damage = 2});
    assert_int_equal(scene_count(THING_GEM_MEDIUM), 1);
}

TEST(a_knell_sends_a_shade_which_goes_when_the_bell_does) {
    draw_hall();
    Thing *knell = hang(THING_KNELL, 10);
    await_warning(knell, EVENT_ALARM);
    await_harm_by(THING_SHADE);
    assert_int_equal(scene_count(THING_SHADE), 1);
    harm_thing(&scene, knell, (Blow){.damage = 1});
    scene_hold(0, 1);
    assert_int_equal(scene_count(THING_SHADE), 0);
}

TEST(a_tomb_burr_goes_right_round_an_island_either_way) {
    for (int facing = -1; facing <= 1; facing += 2) {
        scene_draw("..........\n..../\\....\n...####...\n..........\n..........\n1.........\n");
        Thing *burr = stand(THING_TOMB_BURR, 3, 1);
        burr->facing = (int8_t)facing;
        Box seen = body_box(&burr->body);
        for (int tick = 0; tick < 1000; tick++) {
            scene_hold(0, 1);
            seen = box_including(seen, body_box(&burr->body));
        }
        const Box island = {tile_start(3), tile_start(1), tile_start(7), tile_start(3)};
        assert_true(box_equals(seen, box_grown(island, FIXED(10), FIXED(10))));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mourner_is_stone_while_watched_and_comes_when_backs_are_turned),
        cmocka_unit_test(the_wind_up_of_the_whip_kills_a_mourner_as_it_comes),
        cmocka_unit_test(a_knucklejack_rises_again_unless_its_bones_are_thrown),
        cmocka_unit_test(a_potluck_keeps_still_until_someone_comes_close_and_holds_a_ruby),
        cmocka_unit_test(a_knell_sends_a_shade_which_goes_when_the_bell_does),
        cmocka_unit_test(a_tomb_burr_goes_right_round_an_island_either_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
