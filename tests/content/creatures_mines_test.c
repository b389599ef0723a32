#include "content.h"
#include "tests/content/creatures.h"

TEST(a_plumb_spider_drops_on_whoever_is_below_and_climbs_back) {
    draw_hall();
    const Thing *spider = hang(THING_PLUMB_SPIDER, PLAYER_X);
    const Body perch = spider->body;
    await_warning(spider, EVENT_RATTLE);
    await_harm_by(THING_PLUMB_SPIDER);
    player->mover.body.x = tile_middle(15);
    scene_hold(0, 200);
    assert_int_equal(spider->body.x, perch.x);
    assert_int_equal(spider->body.y, perch.y);
    assert_int_equal(spider->home_y, ROOF_Y);
}

TEST(a_ram_beetle_tramples_what_is_in_its_way_and_is_dazed_by_a_wall) {
    draw_hall();
    const Thing *beetle = stand(THING_RAM_BEETLE, 8, FLOOR_Y);
    scene_add(THING_POT, 3, FLOOR_Y);
    await_warning(beetle, EVENT_GROWL);
    HOLD_UNTIL(0, ai_dx(beetle, player) > -FIXED(28) && beetle->phase == AI_STRIKE)
    HOLD_UNTIL(MOVE_JUMP, beetle->stun_ticks > 0)
    assert_int_equal(player->health, FULL_HEALTH);
    assert_int_equal(scene_count(THING_POT), 0);
    assert_int_equal(tile_containing(beetle->body.x), 1);
}

TEST(a_quillback_hurts_to_stomp_and_a_whip_bowls_it_through_others) {
    draw_hall();
    land_on(stand(THING_QUILLBACK, 9, FLOOR_Y));
    assert_int_equal(player->cause, CAUSE_THING + THING_QUILLBACK);

    draw_hall();
    stand(THING_QUILLBACK, 8, FLOOR_Y);
    stand(THING_GRUB, 15, FLOOR_Y);
    whip();
    scene_hold(0, 50);
    assert_int_equal(scene_count(THING_GRUB), 0);
    assert_int_equal(player->health, FULL_HEALTH);
}

TEST(a_tithe_rat_steals_and_forages_and_repays_with_interest) {
    draw_hall();
    player->gold = 700;
    Thing *rat = stand(THING_TITHE_RAT, 8, FLOOR_Y);
    scene_add(THING_GEM_SMALL, 12, FLOOR_Y);
    HOLD_UNTIL(0, scene_count(THING_GEM_SMALL) == 0)
    assert_int_equal(player->gold, 200);
    assert_int_equal(player->health, FULL_HEALTH);
    harm_thing(&scene, rat, (Blow){.damage = 1});
    assert_int_equal(500 * scene_count(THING_GOLD) + 100 * scene_count(THING_NUGGET),
                     500 + 800 + 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plumb_spider_drops_on_whoever_is_below_and_climbs_back),
        cmocka_unit_test(a_ram_beetle_tramples_what_is_in_its_way_and_is_dazed_by_a_wall),
        cmocka_unit_test(a_quillback_hurts_to_stomp_and_a_whip_bowls_it_through_others),
        cmocka_unit_test(a_tithe_rat_steals_and_forages_and_repays_with_interest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
