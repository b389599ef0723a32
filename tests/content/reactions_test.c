// Blocks, fire and liquids, beyond the table of causes and effects.
#include "content/reactions/fire.h"
#include "content/reactions/gush.h"
#include "game/sim/floor/dig.h"
#include "game/sim/floor/spawn_tables.h"
#include "game/sim/things/sleep.h"
#include "tests/support/scene.h"
#include "tests/support/testing.h"

static Player *const player = &scene.players[0];
static TileMap *const map = &scene.terrain.map;

static int count_tiles(unsigned layers) {
    int count = 0;
    for (int at = 0; at < map->width * map->height; at++) {
        count += (tilemap_layers(map, at % map->width, at / map->width) & layers) != 0;
    }
    return count;
}

TEST(a_block_is_pushed_into_a_hole_just_its_size_and_crushes_what_is_there) {
    scene_draw("..........\n"
               "..........\n"
               ".1........\n"
               "#####.####\n"
               "#####.####\n"
               "##########\n");
    const Thing *block = scene_add(THING_STONE_BLOCK, 3, 2);
    scene_add(THING_HOARBACK, 5, 4);
    HOLD_UNTIL(MOVE_RIGHT, block->body.y == tile_start(5))
    assert_int_equal(block->body.x, tile_middle(5));
    assert_int_equal(scene_count(THING_HOARBACK), 0);
}

TEST(a_block_is_stood_on_stops_a_dart_and_is_not_pushed_into_a_friend) {
    scene_draw("..........\n..1.......\n..........\n");
    scene_add(THING_STONE_BLOCK, 2, 2);
    scene_hold(0, 30);
    assert_int_equal(player->mover.body.y, tile_start(2));

    scene_draw("..........\n.1.....<#.\n");
    scene_add(THING_STONE_BLOCK, 3, 1);
    scene_hold(0, 60);
    assert_int_equal(scene_events(EVENT_DART), 1);
    assert_int_equal(player->health, 4);

    scene_draw("......\n.1..2#\n");
    const Thing *block = scene_add(THING_ORE_CRATE, 2, 1);
    scene_hold(MOVE_RIGHT, 200);
    assert_true(block->body.x > tile_middle(2));
    assert_int_equal(scene.players[1].health, 4);
}

TEST(a_block_that_loses_its_footing_teeters_before_it_falls_and_is_named_for_the_death) {
    scene_draw("....\n.=..\n....\n....\n.1..\n");
    const Thing *block = scene_add(THING_STONE_BLOCK, 1, 0);
    scene_hold(0, 10);
    dig_tile(&scene, 1, 1, 1);
    HOLD_UNTIL(0, scene_events(EVENT_CRUMBLE) == 1)
    scene_hold(0, 20);
    assert_int_equal(block->body.y, tile_start(1));
    HOLD_UNTIL(0, player->status == PLAYER_DEAD)
    assert_int_equal(player->cause, CAUSE_THING + THING_STONE_BLOCK);
}

TEST(no_block_wakes_where_it_would_be_in_the_way_or_is_left_in_a_doorway) {
    for (int roofed = 0; roofed < 2; roofed++) {
        scene_draw(roofed ? ".......\n...#...\n.......\n1......\n#######\n"
                          : ".......\n.......\n.......\n1......\n#######\n");
        spawn_from_slot(&scene, THING_STONE_BLOCK, TILE_SLOT_LOOSE, 4, 3);
        scene_hold(0, 1);
        assert_int_equal(scene_count(THING_STONE_BLOCK), !roofed);
    }
    scene_draw("......\n1...C.\n");
    scene_add(THING_STONE_BLOCK, 2, 1);
    HOLD_UNTIL(MOVE_RIGHT, scene_count(THING_STONE_BLOCK) == 0)
}

static const char *const bridge = "....................\n"
                                  "1...................\n"
                                  "##==============*###\n"
                                  "##..............####\n"
                                  "##..............####\n";

TEST(a_thrown_flask_burns_a_whole_bridge_and_a_newts_fire_burns_none_of_it) {
    scene_draw(bridge);
    scene_add(THING_OIL_FLASK, 0, 1);
    scene_tap(MOVE_DOWN | INPUT_WHIP);
    scene_tap(INPUT_WHIP);
    HOLD_UNTIL(0, count_tiles(TILE_ONE_WAY | TILE_SLIPPERY) == 0)

    scene_draw(bridge);
    scene_add_blamed(THING_CINDER_NEWT, 5, 1);
    scene_add(THING_CRATE, 9, 1)->burn_ticks = BURN_TICKS;
    scene_add(THING_POWDER_KEG, 9, 1);
    scene_hold(0, 600);
    assert_int_equal(scene_events(EVENT_BLAST), 1);
    assert_int_equal(count_tiles(TILE_ONE_WAY | TILE_SLIPPERY), 15);
    assert_int_equal(scene_events(EVENT_DIG), 0);
}

TEST(flames_keep_to_their_limit_and_the_fire_still_takes_everything) {
    scene_draw(
        "1...........\n#===========\n#===========\n#===========\n#===========\n#===========\n");
    fire_start(&scene, 6, 3, 1);
    int most = 0;
    for (int tick = 0; tick < 900; tick++) {
        scene_hold(0, 1);
        most = int_max(most, scene_count(THING_FLAME));
    }
    assert_int_equal(most, MOST_FLAMES);
    assert_true(count_tiles(TILE_ONE_WAY) < 55 - MOST_FLAMES);
}

TEST(a_fire_that_is_left_behind_waits_and_is_still_the_players) {
    scene_draw(bridge);
    fire_start(&scene, 8, 2, 1);
    const Box awake = scene.awake[0];
    ZERO(scene.awake);
    wake_put_to_sleep(&scene, scene_find(THING_FLAME));
    scene.awake[0] = awake;
    store_take(&scene.store, 0, &scene.things);
    HOLD_UNTIL(0, count_tiles(TILE_ONE_WAY) == 0)
}

// The pool at the top left has its wall at x = 5.
static void draw_cistern(unsigned lower_liquid) {
    scene_draw("1..............\n"
               "#~~~~#.........\n"
               "#~~~~#.........\n"
               "########.......\n"
               "########....###\n"
               "########....###\n"
               "########....###\n"
               "###############\n");
    scene.plan.pools[scene.plan.pool_count++] = (Pool){.x = 1, .y = 1, .width = 4, .height = 2};
    for (int x = 8; x < 12 && lower_liquid; x++) {
        tilemap_set(map, x, 6, (Tile)(TILE_AIR | lower_liquid));
    }
    scene.plan.pools[scene.plan.pool_count++] =
        (Pool){.x = 8, .y = 6, .width = 4, .height = lower_liquid != 0};
}

TEST(a_breached_pool_pours_into_the_basin_below_which_can_be_breached_in_turn) {
    draw_cistern(0);
    dig_tile(&scene, 5, 2, 1);
    scene_hold(0, 200);
    assert_int_equal(count_tiles(TILE_WATER), 8);
    assert_true(tilemap_layers(map, 8, 5) & tilemap_layers(map, 11, 6) & TILE_WATER);
    dig_tile(&scene, 12, 6, 1);
    assert_int_equal(count_tiles(TILE_WATER), 0);
    scene_hold(0, 200);
    assert_true(tilemap_layers(map, 12, 6) & TILE_WATER);
}

TEST(water_turns_a_pool_of_lava_to_rock_and_buries_what_was_in_it) {
    draw_cistern(TILE_LAVA);
    scene_add(THING_IDOL, 10, 6);
    dig_tile(&scene, 5, 2, 1);
    scene_hold(0, 200);
    assert_int_equal(count_tiles(TILE_LAVA), 0);
    assert_int_equal(tilemap_at(map, 11, 6), TILE_ROCK);
    assert_int_equal(scene_count(THING_IDOL), 0);
}

TEST(lava_never_covers_a_doorway) {
    scene_draw("1.....\n##.C.#\n######\n");
    gush_start(&scene, 4, 0, (Spill){TILE_LAVA, 9, 1});
    scene_hold(0, 200);
    assert_int_equal(count_tiles(TILE_LAVA), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_block_is_pushed_into_a_hole_just_its_size_and_crushes_what_is_there),
        cmocka_unit_test(a_block_is_stood_on_stops_a_dart_and_is_not_pushed_into_a_friend),
        cmocka_unit_test(
            a_block_that_loses_its_footing_teeters_before_it_falls_and_is_named_for_the_death),
        cmocka_unit_test(no_block_wakes_where_it_would_be_in_the_way_or_is_left_in_a_doorway),
        cmocka_unit_test(a_thrown_flask_burns_a_whole_bridge_and_a_newts_fire_burns_none_of_it),
        cmocka_unit_test(flames_keep_to_their_limit_and_the_fire_still_takes_everything),
        cmocka_unit_test(a_fire_that_is_left_behind_waits_and_is_still_the_players),
        cmocka_unit_test(a_breached_pool_pours_into_the_basin_below_which_can_be_breached_in_turn),
        cmocka_unit_test(water_turns_a_pool_of_lava_to_rock_and_buries_what_was_in_it),
        cmocka_unit_test(lava_never_covers_a_doorway),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
