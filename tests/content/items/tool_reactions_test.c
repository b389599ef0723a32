// Tools that make and move the stuff of reactions: liquids, blocks, blasts and bodies.
#include "tests/content/items/workshop.h"
#include "tests/support/invariants.h"

#define AIR "................\n"
#define SLAB "################\n"

TEST(the_bucket_carries_water_to_lava_and_turns_it_to_rock) {
    const Thing *bucket = holding(AIR ".1..............\n##~~####!!!#####\n" SLAB, THING_BUCKET);
    scene.plan.pools[scene.plan.pool_count++] = (Pool){.x = 8, .y = 2, .width = 3, .height = 1};
    use(0);
    body->x = tile_middle(7);
    use(0);
    scene_hold(0, 60);
    assert_true(layers_at(9, 2) & TILE_SOLID);
    assert_true(layers_at(2, 2) & TILE_WATER);
    use(0);
    assert_int_equal(bucket->pose, 0); // there is nothing here to fill it
}

TEST(a_bucket_of_lava_fills_a_pit_and_ends_what_is_in_it) {
    holding(AIR ".1..............\n##!!####..######\n" SLAB, THING_BUCKET);
    add_stunned(THING_HOARBACK, 9, 2);
    use(0);
    body->x = tile_middle(7);
    use(0);
    scene_hold(0, 60);
    assert_true(layers_at(9, 2) & TILE_LAVA);
    assert_int_equal(scene_count(THING_HOARBACK), 0);
    assert_int_equal(player->health, 4);
}

TEST(a_wound_spills_the_bucket_which_puts_out_its_holder) {
    const Thing *bucket = holding(AIR ".1..............\n##~~####.#######\n" SLAB, THING_BUCKET);
    use(0);
    body->x = tile_middle(6);
    player->burn_ticks = BURN_TICKS;
    scene_hold(0, BURN_TICKS + 10);
    assert_int_equal(player->health, 3);
    assert_int_equal(bucket->pose, 0);
}

TEST(the_trowel_lays_five_blocks_and_one_more_for_each_stone) {
    holding(field, THING_TROWEL);
    scene_add(THING_ROCK, 3, GROUND_Y);
    for (int laid = 0; laid < 6; laid++) {
        body->x = tile_middle(2 + 3 * laid);
        assert_int_equal(scene_count(THING_TROWEL), 1);
        use(0);
        assert_int_equal(scene_count(THING_STONE_BLOCK), laid + 1);
        invariants_check();
    }
    assert_int_equal(scene_count(THING_TROWEL) + scene_count(THING_ROCK), 0);
}

TEST(the_trowel_walls_nobody_in_and_is_no_use_in_the_air_a_shop_or_an_arena) {
    for (int hindrance = 0; hindrance < 7; hindrance++) {
        holding(AIR AIR ".1.....2........\n", THING_TROWEL);
        if (hindrance == 1) {
            scene.players[1].mover.body.x = tile_middle(3) - FIXED(4);
        } else if (hindrance == 2) {
            scene_add(THING_GOLD, 2, 2);
        } else if (hindrance == 3) {
            hoist(1);
        } else if (hindrance == 4) {
            make_shop_at(2, 2);
        } else if (hindrance == 5) {
            scene.plan.spec.builder = BUILDER_ARENA;
        } else if (hindrance == 6) {
            tilemap_set(&scene.terrain.map, 2, 2, TILE_EXIT);
        }
        hands_step(&scene, player, 0, INPUT_WHIP);
        assert_int_equal(scene_count(THING_STONE_BLOCK), hindrance == 0);
    }
}

TEST(a_block_laid_over_an_edge_falls_on_what_is_below) {
    holding(AIR ".1..............\n##.#############\n##.#############\n##.#############\n",
            THING_TROWEL);
    add_stunned(THING_HOARBACK, 2, 4)->body.half_width_px = 7;
    use(0);
    scene_hold(0, 70);
    assert_int_equal(scene_count(THING_HOARBACK), 0);
}

static const char *const quarry =
    "...#############\n.1.#############\n" SLAB SLAB SLAB SLAB SLAB SLAB SLAB SLAB;

static int open_tiles(void) {
    int count = 0;
    for (int at = 0; at < scene.plan.width * scene.plan.height; at++) {
        count += !(layers_at(at % scene.plan.width, at / scene.plan.width) & TILE_SOLID);
    }
    return count;
}

TEST(the_petard_spends_a_bomb_to_bore_six_tiles_ahead_or_down) {
    for (int down = 0; down < 2; down++) {
        holding(quarry, THING_PETARD);
        body->x = tile_middle(down ? 1 : 2);
        player->bombs = 1;
        const int before = open_tiles();
        use(down ? MOVE_UP : 0);
        assert_false((down ? layers_at(2, 7) : layers_at(8, 1)) & TILE_SOLID);
        use(down ? 0 : MOVE_UP);
        assert_int_equal(open_tiles() - before, 6);
        assert_int_equal(player->bombs, 0);
        assert_int_equal(player->health, 4);
    }
}

TEST(the_petard_opens_a_strongbox_and_drains_a_pool_from_afar) {
    holding(".......#~~~#....\n.1.....#~~~#....\n" SLAB, THING_PETARD);
    scene.plan.pools[scene.plan.pool_count++] = (Pool){.x = 8, .y = 0, .width = 3, .height = 2};
    scene_add(THING_STRONGBOX, 4, 1);
    use(0);
    assert_int_equal(scene_count(THING_STRONGBOX), 0);
    assert_false(layers_at(9, 1) & TILE_WATER);
    assert_int_equal(scene_count(THING_WATER_GUSH), 1);
}

TEST(boring_into_a_shop_is_a_crime) {
    holding(quarry, THING_PETARD);
    make_shop_at(4, 1);
    use(0);
    assert_true(shops_of(&scene)->outlawed);
}

static Thing *add_body(void) {
    Thing *thing = things_add(&scene.things, THING_BODY, body->x + FIXED(10), body->y);
    remains_of(thing)->of = THING_GRUB;
    return thing;
}

TEST(the_ember_grip_cooks_a_stockpot_of_four_bodies_into_a_heart_each) {
    for (int bodies = 3; bodies <= 5; bodies++) {
        holding(AIR AIR AIR AIR ".....1........2.\n", THING_STOCKPOT);
        worn_put_on(player, THING_EMBER_LASH);
        for (int i = 0; i < bodies; i++) {
            add_body();
            use(0);
        }
        assert_int_equal(scene_count(THING_BODY), bodies == 5);
        use(MOVE_DOWN);
        body->x -= TILE_SIZE;
        scene_hold(0, 10);
        use(0);
        scene_hold(0, 140);
        assert_int_equal(scene_count(THING_HEART), bodies >= 4 ? 2 : 0);
    }
}

TEST(a_burning_last_body_cooks_the_stockpot_which_cracks_after_three_meals) {
    holding(field, THING_STOCKPOT);
    for (int meal = 1; meal <= 3; meal++) {
        assert_int_equal(scene_count(THING_STOCKPOT), 1);
        for (int i = 0; i < 4; i++) {
            add_body()->burn_ticks = i == 3 ? 20 : 0;
            use(0);
        }
        scene_hold(0, 200);
        assert_int_equal(player->health, 4 + meal);
    }
    assert_int_equal(scene_count(THING_STOCKPOT), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bucket_carries_water_to_lava_and_turns_it_to_rock),
        cmocka_unit_test(a_bucket_of_lava_fills_a_pit_and_ends_what_is_in_it),
        cmocka_unit_test(a_wound_spills_the_bucket_which_puts_out_its_holder),
        cmocka_unit_test(the_trowel_lays_five_blocks_and_one_more_for_each_stone),
        cmocka_unit_test(the_trowel_walls_nobody_in_and_is_no_use_in_the_air_a_shop_or_an_arena),
        cmocka_unit_test(a_block_laid_over_an_edge_falls_on_what_is_below),
        cmocka_unit_test(the_petard_spends_a_bomb_to_bore_six_tiles_ahead_or_down),
        cmocka_unit_test(the_petard_opens_a_strongbox_and_drains_a_pool_from_afar),
        cmocka_unit_test(boring_into_a_shop_is_a_crime),
        cmocka_unit_test(the_ember_grip_cooks_a_stockpot_of_four_bodies_into_a_heart_each),
        cmocka_unit_test(a_burning_last_body_cooks_the_stockpot_which_cracks_after_three_meals),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
