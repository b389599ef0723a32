// What the fingerprint of floors notices, beyond their tiles.
#include "game/sim/things/kind.h"
#include "tests/support/testing.h"
#include "tools/floors/fingerprint.h"

static Game game;

static uint32_t hash_of_game(void) {
    Fingerprint fingerprint = {0};
    fingerprint_add(&fingerprint, &game);
    return fingerprint.hash;
}

// Makes the first floor that has a lift, a pool and no floor event. Returns its hash.
static uint32_t make_floor(void) {
    uint32_t seed = 0;
    do {
        fingerprint_make_floor(&game, seed++, floor_id(RUN_CAMPAIGN, 2));
    } while (!game.plan.lift_count || !game.plan.pool_count ||
             game.floor_event.kind != FLOOR_EVENT_NONE);
    return hash_of_game();
}

TEST(a_floor_has_the_same_fingerprint_each_time) {
    const uint32_t first = make_floor();
    assert_int_equal(hash_of_game(), first);
    assert_int_equal(make_floor(), first);
}

TEST(a_lift_that_travels_further_changes_it) {
    const uint32_t before = make_floor();
    game.plan.lifts[0].travel_x++;
    assert_int_not_equal(hash_of_game(), before);
}

TEST(a_pool_that_cannot_be_drained_changes_it) {
    const uint32_t before = make_floor();
    game.plan.pool_count--;
    assert_int_not_equal(hash_of_game(), before);
}

TEST(other_things_on_the_same_tiles_change_it) {
    const uint32_t before = make_floor();
    game.run.calm = true;
    assert_int_not_equal(hash_of_game(), before);
}

TEST(other_loot_in_the_same_pots_changes_it) {
    const uint32_t before = make_floor();
    for (int i = 0; i < game.spawn_table.count; i++) {
        game.spawn_table.list[i].where &= 0x3FFF ^ SPAWN_IN_POT;
    }
    assert_int_not_equal(hash_of_game(), before);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_floor_has_the_same_fingerprint_each_time),
        cmocka_unit_test(a_lift_that_travels_further_changes_it),
        cmocka_unit_test(a_pool_that_cannot_be_drained_changes_it),
        cmocka_unit_test(other_things_on_the_same_tiles_change_it),
        cmocka_unit_test(other_loot_in_the_same_pots_changes_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
