#include "content.h"
#include "tests/content/creatures.h"

static const char *const pool = "##############\n"
                                "#............#\n"
                                "#............#\n"
                                "#............#\n"
                                "#....1.......#\n"
                                "######~~~~~~##\n"
                                "######~~~~~~##\n"
                                "##############\n";

TEST(a_puffcap_is_harmless_and_throws_a_player_four_tiles_up) {
    scene_draw(".....\n.....\n.....\n.....\n.....\n.....\n.....\n..1..\n");
    const Thing *puffcap = stand(THING_PUFFCAP, 2, 7);
    whip();
    assert_true(puffcap->stun_ticks > 200);
    land_on(puffcap);
    HOLD_UNTIL(0, player->mover.body.vy >= 0)
    assert_true(puffcap->body.y - player->mover.body.y > 4 * TILE_SIZE);
    assert_int_equal(puffcap->health, kind_rules(THING_PUFFCAP).health);
    assert_int_equal(player->health, FULL_HEALTH);
}

TEST(a_door_crab_stops_the_whip_in_front_but_not_behind_and_shoves) {
    draw_hall();
    Thing *crab = stand(THING_DOOR_CRAB, 8, FLOOR_Y);
    crab->facing = 1;
    whip();
    assert_int_equal(crab->health, 1);

    draw_hall();
    crab = stand(THING_DOOR_CRAB, 8, FLOOR_Y);
    whip();
    assert_int_equal(crab->health, 2);
    assert_int_equal(scene_events(EVENT_CLANK), 1);
    assert_int_equal(crab->pose, AI_WARN);
    await_harm_by(THING_DOOR_CRAB);
}

TEST(a_mortar_toad_hits_the_place_where_a_player_stood) {
    for (int dodges = 0; dodges < 2; dodges++) {
        draw_hall();
        await_warning(stand(THING_MORTAR_TOAD, 11, FLOOR_Y), EVENT_GROWL);
        scene_hold(dodges ? MOVE_RIGHT : 0, 14);
        scene_hold(0, 70);
        assert_int_equal(scene_events(EVENT_SPIT), 1);
        assert_int_equal(player->cause, dodges ? CAUSE_NONE : CAUSE_THING + THING_MUD);
    }
}

TEST(a_gutter_snail_creeps_along_the_roof_and_drips) {
    draw_hall();
    const Thing *snail = hang(THING_GUTTER_SNAIL, 10);
    await_warning(snail, EVENT_HISS);
    assert_int_equal(body_box(&snail->body).top, tile_start(ROOF_Y));
    await_harm_by(THING_SOUR_DROP);
}

TEST(an_arcfin_leaps_at_the_bank) {
    scene_draw(pool);
    await_warning(stand(THING_ARCFIN, 8, 6), EVENT_CHIRP);
    await_harm_by(THING_ARCFIN);
}

TEST(a_coil_eel_shocks_swimmers_and_ignores_the_bank) {
    scene_draw(pool);
    Thing *eel = stand(THING_COIL_EEL, 9, 5);
    scene_hold(0, 100);
    assert_int_equal(scene_events(EVENT_CHARGE_UP), 0);
    eel->body.x = tile_middle(9);
    eel->facing = 1;
    HOLD_UNTIL(MOVE_RIGHT | MOVE_WALK, player->mover.mode == MOVER_SWIMMING)
    await_warning(eel, EVENT_CHARGE_UP);
    await_harm_by(THING_EEL_SPARK);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_puffcap_is_harmless_and_throws_a_player_four_tiles_up),
        cmocka_unit_test(a_door_crab_stops_the_whip_in_front_but_not_behind_and_shoves),
        cmocka_unit_test(a_mortar_toad_hits_the_place_where_a_player_stood),
        cmocka_unit_test(a_gutter_snail_creeps_along_the_roof_and_drips),
        cmocka_unit_test(an_arcfin_leaps_at_the_bank),
        cmocka_unit_test(a_coil_eel_shocks_swimmers_and_ignores_the_bank),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
