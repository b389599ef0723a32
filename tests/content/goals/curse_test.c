// Each curse, against the same floor under only those above it.
#include "content.h"
#include "game/sim/curse.h"
#include "game/sim/floor/spawn_tables.h"
#include "game/sim/things/harm.h"
#include "game/sim/things/kind.h"
#include "tests/support/scene.h"
#include "tests/support/testing.h"

#include <string.h>

static Player *const player = &scene.players[0];

// Starts a floor under the curses above the named one, and under that too if `cursed`.
static void start(const char *name, bool cursed, int floor) {
    int depth = 1;
    while (strcmp(curse_text(depth).name, name) != 0) {
        assert_true(depth++ < curse_count);
    }
    scene_generate((RunSetup){.seed = 11,
                              .floor = (uint16_t)floor,
                              .player_count = 1,
                              .curse_depth = (uint8_t)(depth - !cursed)});
}

static int count_slots(bool (*counts)(TileKind slot, ThingKind kind)) {
    scene_load_all();
    const TileMap *map = &scene.terrain.map;
    int count = 0;
    for (int at = 0; at < map->width * map->height; at++) {
        const int x = at % map->width;
        const int y = at / map->width;
        const Tile tile = tilemap_at(map, x, y);
        count += tile_is_slot(tile) && counts(tile, spawn_kind_in_slot(&scene, tile, x, y));
    }
    return count;
}

TEST(short_wick_takes_a_third_of_the_time_and_stays_under_deeper_curses) {
    start("SHORT WICK", false, 2);
    const int usual = (int)scene.clock.ticks_left;
    start("SHORT WICK", true, 2);
    assert_in_range(scene.clock.ticks_left, usual * 2 / 3 - 2, usual * 2 / 3 + 2);
    start("THE DARK", true, 2);
    assert_in_range(scene.clock.ticks_left, usual * 2 / 3 - 2, usual * 2 / 3 + 2);
}

TEST(the_toll_and_the_damp_take_their_share_at_each_door) {
    for (int cursed = 0; cursed <= 1; cursed++) {
        start("THE TOLL", cursed, 1);
        player->gold = 1000;
        scene_next_floor();
        assert_int_equal(player->gold, cursed ? 800 : 1000);
        start("DAMP", cursed, 1);
        player->bombs = 9;
        player->ropes = 2;
        scene_next_floor();
        assert_int_equal(player->bombs, cursed ? 3 : 9);
        assert_int_equal(player->ropes, 2);
    }
}

static bool is_hostile(TileKind slot, ThingKind kind) {
    (void)slot;
    return kind_traits(kind) & TRAIT_HOSTILE;
}

static bool is_healing(TileKind slot, ThingKind kind) {
    return slot == TILE_SLOT_HEALING && kind != THING_NONE;
}

TEST(vermin_add_creatures_and_drought_takes_all_healing) {
    int hostile[2] = {0};
    int healing[2] = {0};
    for (int i = 0; i < 12; i++) {
        start("VERMIN", i % 2, 2 + i / 2);
        hostile[i % 2] += count_slots(is_hostile);
        start("DROUGHT", i % 2, 2 + i / 2);
        healing[i % 2] += count_slots(is_healing);
    }
    print_message("hostile slots: %d, and %d under vermin\n", hostile[0], hostile[1]);
    assert_true(hostile[1] > hostile[0] * 11 / 10);
    assert_true(healing[0] > 0 && healing[1] == 0);
}

TEST(tyrants_have_half_as_much_health_again) {
    start("TYRANTS", false, 8);
    const int usual = scene.arena.health;
    start("TYRANTS", true, 8);
    assert_int_equal(things_find(&scene.things, scene.arena.boss)->health, usual * 3 / 2);
    assert_int_equal(scene.arena.full_health, usual * 3 / 2);
}

TEST(spite_raises_about_half_of_the_dead) {
    for (int cursed = 0; cursed <= 1; cursed++) {
        start("SPITE", cursed, 1);
        for (int i = 0; i < 20; i++) {
            Thing *victim =
                scene_add_blamed(THING_PUFFCAP, scene.plan.entrance_x, scene.plan.entrance_y);
            harm_destroy(&scene, victim);
        }
        assert_in_range(scene_count(THING_GRUDGE), cursed ? 3 : 0, cursed ? 17 : 0);
    }
}

TEST(the_dark_spares_only_arenas) {
    for (int floor = 1; floor <= 8; floor++) {
        start("THE DARK", true, floor);
        assert_int_equal(scene.floor_event.dark, floor != 8);
    }
    start("THE DARK", false, 1);
    assert_false(scene.floor_event.dark);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(short_wick_takes_a_third_of_the_time_and_stays_under_deeper_curses),
        cmocka_unit_test(the_toll_and_the_damp_take_their_share_at_each_door),
        cmocka_unit_test(vermin_add_creatures_and_drought_takes_all_healing),
        cmocka_unit_test(tyrants_have_half_as_much_health_again),
        cmocka_unit_test(spite_raises_about_half_of_the_dead),
        cmocka_unit_test(the_dark_spares_only_arenas),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
