// Putting gear on, and the pieces that do not change how a player moves.
#include "content.h"
#include "content/items/bomb.h"
#include "game/sim/floor/spawn_tables.h"
#include "game/sim/player/worn.h"
#include "tests/content/gear.h"

static bool has_drawback(ThingKind kind) {
    return kind == THING_MISERS_PURSE || kind == THING_GLASS_KNUCKLE || kind == THING_SLOW_MATCH ||
           kind == THING_FAST_WATCH;
}

TEST(a_piece_is_put_on_by_touch_or_with_up_if_it_has_a_drawback_and_a_second_is_worth_gold) {
    for (int i = 0; i < worn_count; i++) {
        const ThingKind kind = worn_kind_at(i);
        scene_draw(field);
        scene_add(kind, 2, GROUND_Y);
        scene_add(kind, 2, GROUND_Y);
        scene_hold(0, 1);
        if (has_drawback(kind)) {
            assert_int_equal(player->worn.gear, 0);
            assert_int_equal(player->reading, kind);
            scene_hold(MOVE_UP, 1);
        }
        assert_int_equal(player->worn.gear, 1ULL << i);
        assert_int_equal(player->gold, kind_rules(kind).worth / 2);
        assert_int_equal(player->reading, kind);
    }
    assert_true(spawn_count(&scene, SPAWN_AS_GEAR) >= 45);
}

TEST(the_long_lash_reaches_farther_and_the_ember_grip_ignites) {
    for (int worn = 0; worn < 2; worn++) {
        wearing(field, worn ? THING_LONG_LASH : THING_NONE);
        scene_add(THING_POT, 4, GROUND_Y)->body.x += FIXED(8);
        scene_hold(INPUT_WHIP, WHIP_TICKS);
        assert_int_equal(scene_count(THING_POT), !worn);

        wearing(field, worn ? THING_EMBER_LASH : THING_NONE);
        const Thing *hopper = scene_add(THING_HOPPER, 3, GROUND_Y);
        scene_hold(INPUT_WHIP, WHIP_TICKS / 2);
        assert_int_equal(hopper->burn_ticks > 0, worn);
    }
}

TEST(a_tarred_bomb_stays_on_the_wall) {
    for (int worn = 0; worn < 2; worn++) {
        wearing(field, worn ? THING_TAR_POT : THING_NONE);
        player->mover.facing = -1;
        scene_tap(INPUT_BOMB | MOVE_UP);
        scene_hold(0, BOMB_FUSE_TICKS - 10);
        assert_int_equal(scene_find(THING_BOMB)->body.y < tile_start(GROUND_Y - 1), worn);
    }
}

TEST(the_lodestone_draws_near_treasure_but_not_an_idol) {
    wearing(field, THING_LODESTONE);
    scene_add(THING_GOLD, 5, GROUND_Y);
    scene_add(THING_GOLD, 7, GROUND_Y);
    const Thing *idol = scene_add(THING_IDOL, 4, GROUND_Y);
    scene_hold(0, 60);
    assert_int_equal(player->gold, 500);
    assert_int_equal(idol->body.x, tile_middle(4));
}

TEST(newt_skin_does_not_catch_fire) {
    wearing(field, THING_NEWT_SKIN);
    scene_add(THING_CRATE, 2, GROUND_Y)->burn_ticks = BURN_TICKS;
    scene_hold(0, 2 * BURN_TICKS);
    assert_int_equal(player->health, 4);
}

TEST(the_candle_saves_a_life_once_and_carries_it_out_of_lava) {
    wearing(".....1.\n####!!!\n", THING_SPARE_CANDLE);
    scene.plan.entrance_x = 1;
    scene.plan.entrance_y = 0;
    scene_hold(0, 40);
    assert_int_equal(player->health, 3);
    assert_int_equal(mover_column(&player->mover), 1);
    scene_hold(MOVE_RIGHT, 90);
    assert_int_equal(player->status, PLAYER_DEAD);
}

TEST(the_candle_brings_in_the_floor_round_a_far_entrance) {
    scene_generate((RunSetup){.seed = 3, .floor = 20, .player_count = 1});
    scene_warp(0, scene.plan.exit_x, scene.plan.exit_y);
    scene_hold(0, 20);
    worn_put_on(player, THING_SPARE_CANDLE);
    harm_player(&scene, player, (Blow){.damage = DAMAGE_DEADLY, .pierces = true});
    scene_hold(0, 20);
    assert_int_equal(mover_column(&player->mover), scene.plan.entrance_x);
    assert_int_equal(player->status, PLAYER_ALIVE);
}

TEST(crampons_stomp_what_is_spiky) {
    for (int worn = 0; worn < 2; worn++) {
        wearing(field, worn ? THING_CRAMPONS : THING_NONE);
        hoist(1);
        scene_add(THING_QUILLBACK, 2, GROUND_Y);
        scene_hold(0, 20);
        assert_int_equal(scene_count(THING_QUILLBACK), !worn);
        assert_int_equal(player->cause == CAUSE_NONE, worn);
    }
}

TEST(each_supply_adds_to_its_own_count_up_to_a_limit) {
    for (uint8_t had = 4; had < 100; had += 94) {
        wearing(field, THING_NONE);
        player->bombs = player->ropes = player->health = had;
        scene_add(THING_BOMB_BAG, 2, GROUND_Y);
        scene_add(THING_ROPE_COIL, 2, GROUND_Y);
        scene_add(THING_ROPE_COIL, 2, GROUND_Y);
        scene_add(THING_HEART, 2, GROUND_Y);
        scene_hold(0, 1);
        assert_int_equal(player->bombs, int_min(had + 3, 99));
        assert_int_equal(player->ropes, int_min(had + 6, 99));
        assert_int_equal(player->health, had + 1);
    }
}

TEST(the_candle_outlasts_the_boulder_or_the_chain_of_bombs_that_spent_it) {
    for (int bombs = 0; bombs < 2; bombs++) {
        wearing(field, THING_SPARE_CANDLE);
        body->x = tile_middle(8);
        if (bombs) {
            scene_add(THING_BOMB, 8, GROUND_Y);
            scene_add(THING_BOMB, 8, GROUND_Y)->timer = 1;
        } else {
            scene_add(THING_BOULDER, 4, GROUND_Y);
        }
        scene_hold(0, 200);
        assert_false(worn_has(player, THING_SPARE_CANDLE));
        assert_int_equal(player->health, 3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_piece_is_put_on_by_touch_or_with_up_if_it_has_a_drawback_and_a_second_is_worth_gold),
        cmocka_unit_test(the_long_lash_reaches_farther_and_the_ember_grip_ignites),
        cmocka_unit_test(a_tarred_bomb_stays_on_the_wall),
        cmocka_unit_test(the_lodestone_draws_near_treasure_but_not_an_idol),
        cmocka_unit_test(newt_skin_does_not_catch_fire),
        cmocka_unit_test(the_candle_saves_a_life_once_and_carries_it_out_of_lava),
        cmocka_unit_test(the_candle_brings_in_the_floor_round_a_far_entrance),
        cmocka_unit_test(crampons_stomp_what_is_spiky),
        cmocka_unit_test(each_supply_adds_to_its_own_count_up_to_a_limit),
        cmocka_unit_test(the_candle_outlasts_the_boulder_or_the_chain_of_bombs_that_spent_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
