// What makes the Abyss a mode of its own: regions, encounters, traders, boons, bosses and the
// collapse.
#include "content.h"
#include "content/npcs/shop.h"
#include "game/gen/caves/caves.h"
#include "game/gen/caves/regions.h"
#include "game/sim/floor/descent.h"
#include "game/sim/floor/spawn_tables.h"
#include "game/sim/player/explorer.h"
#include "tests/support/scene.h"
#include "tests/support/testing.h"

#define SEEDS 12

static Player *const player = &scene.players[0];

static void enter(uint32_t seed, int floor, int players) {
    scene_generate((RunSetup){.seed = seed,
                              .floor = (uint16_t)floor,
                              .mode = RUN_ABYSS,
                              .player_count = (uint8_t)players});
}

static void warp_to_chamber(const Room *chamber) {
    const Hub hub = chamber_hub(&scene.plan, chamber);
    scene_warp(0, hub.x, hub.y - 1);
    scene_hold(0, 10);
}

TEST(about_every_third_chamber_is_an_encounter_and_many_are_rooms_of_the_campaign) {
    int all = 0;
    int encounters = 0;
    int lairs = 0;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        plan_make(&scene.plan, seed, floor_id(RUN_ABYSS, 1));
        for (int i = 0; i < scene.plan.room_count; i++, all++) {
            encounters += is_encounter(&scene.plan.rooms[i]);
            lairs += is_lair(&scene.plan.rooms[i]);
        }
    }
    assert_in_range(100 * encounters / all, 25, 36);
    assert_in_range(100 * lairs / encounters, 10, 60);
}

TEST(each_region_has_only_its_own_creatures) {
    enter(3, 5, 1);
    unsigned regions = 0;
    for (int x = 0; x < FLOOR_MAX_WIDTH; x++) {
        const Chapter region = region_at(&scene.plan, x);
        const unsigned homes =
            kind_spawns(spawn_kind_in_slot(&scene, TILE_SLOT_WALKER, x, 100)).chapters;
        regions |= 1U << region;
        assert_true(region == CHAPTER_ABYSS || !homes ||
                    (homes & (1U << region | chapter_spawns(region).also)));
        assert_true(region_end(&scene.plan, x) > x);
    }
    assert_true(__builtin_popcount(regions) >= 4);
}

TEST(every_floor_has_a_trader_with_wares_at_a_checkpoint) {
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        enter(seed, 2, 1);
        const Room *room = scene.plan.rooms;
        while (room->role != ROLE_SHOP) {
            assert_true(++room < &scene.plan.rooms[scene.plan.room_count]);
        }
        assert_int_equal(room->spot, TILE_CHECKPOINT);
        warp_to_chamber(room);
        int keepers = 0;
        int wares = 0;
        for (int i = 0; i < scene.things.end; i++) {
            keepers += thing_has(&scene.things.list[i], TRAIT_SELLS);
            wares += scene.things.list[i].kind != THING_NONE && scene.things.list[i].for_sale;
        }
        assert_true(keepers >= 1 && wares >= 1);
    }
}

static void take_boon(int seat, int sort) {
    for (int i = 0; i < scene.things.end; i++) {
        const Thing *boon = &scene.things.list[i];
        if (boon->kind == THING_BOON && boon->phase == sort) {
            scene.players[seat].mover = mover_standing(boon->body.x, boon->body.y);
        }
    }
    Input inputs[MAX_PLAYERS] = {0};
    inputs[seat] = MOVE_UP;
    scene_step(inputs);
    scene_hold(0, 2);
}

TEST(each_player_takes_one_of_three_boons_and_keeps_it) {
    enter(1, 1, 2);
    scene_warp_to_exit(0, false);
    scene_warp_to_exit(1, false);
    scene_hold(0, 10);
    assert_int_equal(scene_count(THING_BOON), 3);
    const uint64_t kit = player->worn.gear;
    take_boon(0, 0);
    take_boon(0, 1);
    const uint64_t gift = player->worn.gear & ~kit;
    assert_int_equal(__builtin_popcountll(gift), 1);
    assert_int_equal(scene_count(THING_BOON), 3);
    take_boon(1, 2);
    assert_int_equal(scene_count(THING_BOON), 0);
    scene_next_floor();
    assert_true(player->worn.gear & gift);
}

TEST(every_fourth_floor_is_a_boss_that_is_harder_when_it_comes_again) {
    enter(1, 4, 1);
    const Arena first = scene.arena;
    const Chapter chapter = scene.plan.spec.chapter;
    assert_true(first.exit_shut && first.full_health > 0);
    enter(1, 8, 1);
    assert_true(scene.arena.exit_shut && scene.plan.spec.chapter != chapter);
    enter(1, 4 + 4 * chapter_with_bosses().count, 1);
    assert_int_equal(scene.plan.spec.chapter, chapter);
    assert_true(scene.arena.full_health > first.full_health);
}

TEST(the_collapse_gives_a_head_start_and_then_ends_a_run_that_stands_still) {
    enter(1, 1, 1);
    scene_hold(0, 15 * TICKS_PER_SECOND);
    assert_false(descent_is_collapsing(&scene));
    while (player->status == PLAYER_ALIVE) {
        assert_true(scene.floor_ticks < 5 * 60 * TICKS_PER_SECOND);
        assert_true(player->health == 4 || descent_lead_px(&scene, &player->mover.body) < 0);
        scene_hold(0, 1);
    }
}

TEST(depth_counts_the_floors_above_and_never_falls) {
    enter(1, 3, 1);
    scene_hold(0, 10);
    assert_int_equal(descent_metres(&scene), 2 * METRES_A_FLOOR);
    scene_warp_to_exit(0, false);
    scene_hold(0, 10);
    assert_int_equal(descent_metres(&scene), 3 * METRES_A_FLOOR);
    warp_to_chamber(&scene.plan.rooms[scene.plan.entrance_room]);
    assert_int_equal(descent_metres(&scene), 3 * METRES_A_FLOOR);
}

TEST(calm_has_no_collapse) {
    scene_generate(
        (RunSetup){.seed = 1, .floor = 1, .mode = RUN_ABYSS, .player_count = 1, .calm = true});
    scene_hold(0, 2 * 60 * TICKS_PER_SECOND);
    assert_false(descent_is_collapsing(&scene));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            about_every_third_chamber_is_an_encounter_and_many_are_rooms_of_the_campaign),
        cmocka_unit_test(each_region_has_only_its_own_creatures),
        cmocka_unit_test(every_floor_has_a_trader_with_wares_at_a_checkpoint),
        cmocka_unit_test(each_player_takes_one_of_three_boons_and_keeps_it),
        cmocka_unit_test(every_fourth_floor_is_a_boss_that_is_harder_when_it_comes_again),
        cmocka_unit_test(the_collapse_gives_a_head_start_and_then_ends_a_run_that_stands_still),
        cmocka_unit_test(depth_counts_the_floors_above_and_never_falls),
        cmocka_unit_test(calm_has_no_collapse),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
