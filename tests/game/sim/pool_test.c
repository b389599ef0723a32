// What happens when the pool and the store are full, and when an entry of the pool is used again.
#include "content.h"
#include "game/sim/things/harm.h"
#include "game/sim/things/wake.h"
#include "tests/support/invariants.h"
#include "tests/support/scene.h"
#include "tests/support/testing.h"

static void fill_pool(ThingKind kind, int x, int y) {
    while (scene.things.count < MAX_THINGS) {
        scene_add(kind, x, y);
    }
}

TEST(with_every_pool_full_nothing_is_spent_and_what_waits_comes_later) {
    scene_generate(
        (RunSetup){.seed = 7, .floor = 1, .mode = RUN_ABYSS, .player_count = 1, .calm = true});
    const int x = scene.plan.entrance_x;
    const int y = scene.plan.entrance_y;
    fill_pool(THING_ROCK, x, y);
    scene_tap(INPUT_BOMB);
    assert_int_equal(scene.players[0].bombs, 4);
    assert_null(wake_drop(&scene, THING_IDOL, tile_middle(x), tile_start(y + 1)));
    scene_hold(0, 40);
    assert_int_equal(scene_count(THING_IDOL), 0);
    while (scene_count(THING_ROCK) > 0) {
        things_remove(&scene.things, scene_find(THING_ROCK));
    }
    scene_hold(0, 40);
    assert_int_equal(scene_count(THING_IDOL), 1);
}

TEST(a_full_store_drops_the_least_valuable_and_never_a_key) {
    Store store = {0};
    const ThingKind kinds[] = {THING_KEY_1, THING_ROCK, THING_GEM_LARGE, THING_ROPE};
    for (int i = 0; i < 3 * STORE_CAPACITY + 1; i++) {
        const Thing thing = thing_made(kinds[(i + STORE_CAPACITY - 1) / STORE_CAPACITY], 0, 0);
        store_put(&store, &thing);
    }
    const Thing stone = thing_made(THING_ROCK, 0, 0);
    store_put(&store, &stone);
    assert_int_equal(store.count, STORE_CAPACITY);
    assert_int_equal(store.list[0].kind, THING_KEY_1);
    for (int i = 1; i < STORE_CAPACITY; i++) {
        assert_int_equal(store.list[i].kind, THING_ROPE);
    }
}

TEST(a_key_comes_into_a_full_pool_from_its_slot_or_the_store_and_nothing_is_lost_for_it) {
    for (int stored = 0; stored < 2; stored++) {
        scene_draw("..........\n1.........\n");
        fill_pool(THING_ROCK, 9, 1);
        if (stored) {
            assert_null(wake_drop(&scene, THING_KEY_1, tile_middle(3), tile_start(2)));
        } else {
            tilemap_set(&scene.terrain.map, 3, 1, TILE_SLOT_KEY_1);
            ZERO(scene.awake);
        }
        scene_hold(0, 20);
        assert_int_equal(scene_count(THING_KEY_1), 1);
        scene_hold(MOVE_RIGHT, 30);
        assert_int_equal(scene.keys, 1);
        assert_int_equal(scene_count(THING_ROCK) + scene.store.count, MAX_THINGS);
    }
}

TEST(a_powder_chest_in_a_full_pool_leaves_no_bomb_without_a_fuse) {
    scene_draw("..........\n1.........\n");
    Thing *chest = scene_add(THING_POWDER_CHEST, 1, 1);
    container_of(chest)->contents = THING_NEEDLE;
    fill_pool(THING_ROCK, 9, 1);
    harm_destroy(&scene, chest);
    while (scene_count(THING_ROCK) > 0) {
        things_remove(&scene.things, scene_find(THING_ROCK));
    }
    scene_hold(0, 40);
    assert_int_equal(scene_events(EVENT_BLAST), 0);
}

TEST(what_follows_an_id_does_not_follow_the_next_thing_in_its_entry) {
    scene_draw("..........\n..........\n..........\n1.........\n");
    Thing *knell = scene_add(THING_KNELL, 3, 0);
    HOLD_UNTIL(0, scene_count(THING_SHADE) > 0)
    things_remove(&scene.things, knell);
    assert_ptr_equal(scene_add(THING_KNELL, 3, 0), knell);
    scene_hold(0, 1);
    assert_int_equal(scene_count(THING_SHADE), 0);
    invariants_check();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_every_pool_full_nothing_is_spent_and_what_waits_comes_later),
        cmocka_unit_test(a_full_store_drops_the_least_valuable_and_never_a_key),
        cmocka_unit_test(
            a_key_comes_into_a_full_pool_from_its_slot_or_the_store_and_nothing_is_lost_for_it),
        cmocka_unit_test(a_powder_chest_in_a_full_pool_leaves_no_bomb_without_a_fuse),
        cmocka_unit_test(what_follows_an_id_does_not_follow_the_next_thing_in_its_entry),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
