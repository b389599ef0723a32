// Tools that play tricks on creatures and traps.
#include "game/sim/things/ai.h"
#include "tests/content/items/workshop.h"
#include "tests/support/invariants.h"

#define AIR "................\n"
#define SLAB "################\n"

static const char *const gallery = AIR AIR ".1.........<....\n" SLAB;

TEST(the_sack_bags_what_is_stunned_or_looks_away_but_never_a_bailiff_or_in_mid_air) {
    static const struct {
        ThingKind kind;
        int8_t facing;
        uint8_t stun_ticks, height_tiles;
        bool bagged;
    } cases[] = {{THING_GRUB, 1, 0, 0, true},
                 {THING_GRUB, -1, 0, 0, false},
                 {THING_GRUB, -1, 99, 0, true},
                 {THING_GRUB, 1, 99, 5, false},
                 {THING_BAILIFF, 1, 99, 0, false}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Thing *sack = holding(field, THING_SACK);
        if (cases[i].height_tiles) {
            hoist(cases[i].height_tiles);
        }
        Thing *thing = scene_add(cases[i].kind, 3, GROUND_Y - cases[i].height_tiles);
        thing->facing = cases[i].facing;
        thing->stun_ticks = cases[i].stun_ticks;
        use(0);
        assert_int_equal(scene_count(cases[i].kind), !cases[i].bagged);
        assert_int_equal(sack->pose, cases[i].bagged);
    }
}

TEST(a_bagged_creature_comes_through_the_exit_and_can_be_flung_at_another) {
    holding(field, THING_SACK);
    add_stunned(THING_HOPPER, 3, GROUND_Y);
    use(0);
    hands_take_through_exit(&scene, player);
    hands_bring_out(&scene, player);
    add_stunned(THING_GRUB, 6, GROUND_Y);
    use(0);
    scene_hold(0, 30);
    assert_int_equal(scene_count(THING_HOPPER), 1);
    assert_int_equal(scene_count(THING_GRUB), 0);
    assert_int_equal(scene_find(THING_SACK)->holder, 1);
}

TEST(the_sack_keeps_a_powder_chests_bomb_for_later) {
    holding(field, THING_SACK);
    harm_destroy(&scene, scene_add(THING_POWDER_CHEST, 3, GROUND_Y));
    use(0);
    scene_hold(0, 300);
    assert_int_equal(scene_events(EVENT_BLAST), 0);
    use(0);
    scene_hold(0, 125);
    assert_true(scene_events(EVENT_DIG) > 0);
    assert_int_equal(player->health, 4);
}

TEST(the_beater_returns_a_dart_at_whatever_is_behind_it) {
    holding(gallery, THING_CARPET_BEATER);
    body->x = tile_middle(5);
    HOLD_UNTIL(0, scene_count(THING_DART) && scene_find(THING_DART)->body.x < tile_start(8))
    use(0);
    add_stunned(THING_GRUB, 9, 2);
    scene_hold(0, 30);
    assert_int_equal(player->health, 4);
    assert_int_equal(scene_count(THING_GRUB), 0);
}

TEST(the_beater_drives_a_keg_into_a_wall_which_lights_it) {
    holding(AIR AIR ".1....#.........\n" SLAB, THING_CARPET_BEATER);
    const Thing *keg = scene_add(THING_POWDER_KEG, 2, 2);
    use(0);
    scene_hold(0, 20);
    assert_true(keg->timer > 0);
    assert_int_equal(blame_player(keg->blame), 1);
}

TEST(the_beater_lofts_a_friend_who_stands_and_no_other) {
    for (int tiles = 0; tiles <= 3; tiles += 3) {
        holding(AIR AIR AIR AIR AIR AIR ".12.............\n", THING_CARPET_BEATER);
        Body *other = &scene.players[1].mover.body;
        other->y -= tiles * TILE_SIZE;
        body->y = other->y;
        scene_hold(0, 1);
        use(MOVE_UP);
        assert_int_equal(other->vy < 0, tiles == 0);
        scene_hold(0, 18);
        assert_int_equal(other->y <= tile_start(3), tiles == 0);
    }
}

TEST(neither_the_beater_nor_the_mirror_moves_the_owls_egg) {
    for (int mirror = 0; mirror < 2; mirror++) {
        holding(field, mirror ? THING_SWAP_MIRROR : THING_CARPET_BEATER);
        const Thing *egg = scene_add(THING_OWL_EGG, 3, GROUND_Y);
        use(0);
        scene_hold(0, 30);
        assert_int_equal(egg->body.x, tile_middle(3));
        assert_int_equal(egg->phase, 0);
    }
}

TEST(the_hen_walks_ahead_and_takes_a_dart) {
    holding(gallery, THING_TIN_HEN);
    use(0);
    scene_hold(0, 150);
    assert_int_equal(scene_events(EVENT_DART), 1);
    assert_int_equal(scene_find(THING_TIN_HEN)->health, 5);
    assert_int_equal(player->health, 4);
}

TEST(a_pursuer_bites_the_hen_instead_and_only_dents_it) {
    const Thing *hen = holding(field, THING_TIN_HEN);
    scene_add(THING_PIT_FERRET, 8, GROUND_Y);
    use(0);
    HOLD_UNTIL(0, hen->health < 6)
    assert_int_equal(hen->health, 5);
    assert_int_equal(player->health, 4);
}

TEST(the_hen_turns_a_guards_back_to_the_whip) {
    for (int wound = 0; wound < 2; wound++) {
        scene_draw(field);
        body->x = tile_middle(4);
        Thing *guard = scene_add(THING_LOCKJAW, 6, GROUND_Y);
        guard->facing = -1;
        scene_add(THING_TIN_HEN, 8, GROUND_Y)->timer = wound ? 200 : 0;
        scene_hold(0, 30);
        body->x = guard->body.x - FIXED(24);
        scene_hold(INPUT_WHIP, WHIP_TICKS / 2);
        assert_int_equal(scene_count(THING_LOCKJAW), !wound);
    }
}

TEST(the_hourglass_spends_time_to_stop_what_is_in_sight_but_not_a_bailiff) {
    for (int seconds = 35; seconds <= 36; seconds++) {
        holding(field, THING_HOURGLASS);
        start_clock(seconds);
        const Thing *near = scene_add(THING_HOPPER, 8, GROUND_Y);
        const Thing *far = scene_add(THING_HOPPER, 14, GROUND_Y);
        const Thing *bailiff = scene_add(THING_BAILIFF, 7, GROUND_Y);
        use(0);
        assert_int_equal(near->stun_ticks > 230, seconds == 36);
        assert_int_equal(far->stun_ticks + bailiff->stun_ticks, 0);
        assert_int_equal(scene.clock.ticks_left + 2, (seconds == 36 ? 11 : 35) * TICKS_PER_SECOND);
    }
}

TEST(a_sleeping_snare_can_be_stood_in_but_not_lifted_and_bites_when_it_wakes) {
    holding(field, THING_HOURGLASS);
    start_clock(100);
    const Thing *snare = scene_add(THING_SNARE, 5, GROUND_Y);
    scene_hold(0, 40);
    use(0);
    scene_tap(MOVE_DOWN | INPUT_WHIP);
    body->x = snare->body.x;
    scene_tap(MOVE_DOWN | INPUT_WHIP);
    assert_int_equal(snare->holder, 0);
    scene_hold(0, 220);
    assert_int_equal(player->health, 4);
    scene_hold(0, 30);
    assert_int_equal(player->health, 3);
}

TEST(the_mirror_swaps_with_the_nearest_thing_ahead_but_not_through_rock_or_with_a_bailiff) {
    holding(AIR ".1.......#......\n" SLAB, THING_SWAP_MIRROR);
    const Thing *stone = scene_add(THING_ROCK, 7, 1);
    scene_add(THING_POT, 8, 1);
    add_stunned(THING_BAILIFF, 4, 1);
    use(0);
    assert_int_equal(body->x, tile_middle(7));
    assert_int_equal(stone->body.x, tile_middle(1));
    use(0);
    scene_add(THING_ROCK, 11, 1);
    use(0);
    assert_int_equal(body->x, tile_middle(8));
    invariants_check();
}

TEST(a_swap_made_over_lava_leaves_the_creature_there) {
    holding(AIR ".1..............\n##!!!###########\n" SLAB, THING_SWAP_MIRROR);
    scene_add(THING_HOPPER, 9, 1);
    body->x = tile_middle(3);
    use(0);
    scene_hold(0, 40);
    assert_int_equal(scene_count(THING_HOPPER), 0);
    assert_int_equal(player->health, 4);
}

TEST(a_friend_is_swapped_only_onto_firm_ground_and_a_swapped_idol_springs_its_trap) {
    for (int over_pit = 0; over_pit < 2; over_pit++) {
        holding(AIR ".1.....2........\n##...###########\n" SLAB, THING_SWAP_MIRROR);
        body->x = tile_middle(over_pit ? 3 : 1);
        use(0);
        assert_int_equal(scene.players[1].mover.body.x, tile_middle(over_pit ? 7 : 1));
    }
    holding(field, THING_SWAP_MIRROR);
    scene_add(THING_IDOL, 6, GROUND_Y)->untouched = true;
    use(0);
    assert_int_equal(scene_events(EVENT_IDOL_TAKEN), 1);
}

TEST(the_mirror_works_three_times_between_landings) {
    holding(field, THING_SWAP_MIRROR);
    hoist(10);
    for (int swaps = 1; swaps <= 4; swaps++) {
        const Fixed x = body->x;
        things_add(&scene.things, THING_ROCK, x + 2 * TILE_SIZE, body->y);
        player->tool_ticks = 0;
        use(0);
        assert_int_equal(body->x > x, swaps <= 3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_sack_bags_what_is_stunned_or_looks_away_but_never_a_bailiff_or_in_mid_air),
        cmocka_unit_test(a_bagged_creature_comes_through_the_exit_and_can_be_flung_at_another),
        cmocka_unit_test(the_sack_keeps_a_powder_chests_bomb_for_later),
        cmocka_unit_test(the_beater_returns_a_dart_at_whatever_is_behind_it),
        cmocka_unit_test(the_beater_drives_a_keg_into_a_wall_which_lights_it),
        cmocka_unit_test(the_beater_lofts_a_friend_who_stands_and_no_other),
        cmocka_unit_test(neither_the_beater_nor_the_mirror_moves_the_owls_egg),
        cmocka_unit_test(the_hen_walks_ahead_and_takes_a_dart),
        cmocka_unit_test(a_pursuer_bites_the_hen_instead_and_only_dents_it),
        cmocka_unit_test(the_hen_turns_a_guards_back_to_the_whip),
        cmocka_unit_test(the_hourglass_spends_time_to_stop_what_is_in_sight_but_not_a_bailiff),
        cmocka_unit_test(a_sleeping_snare_can_be_stood_in_but_not_lifted_and_bites_when_it_wakes),
        cmocka_unit_test(
            the_mirror_swaps_with_the_nearest_thing_ahead_but_not_through_rock_or_with_a_bailiff),
        cmocka_unit_test(a_swap_made_over_lava_leaves_the_creature_there),
        cmocka_unit_test(
            a_friend_is_swapped_only_onto_firm_ground_and_a_swapped_idol_springs_its_trap),
        cmocka_unit_test(the_mirror_works_three_times_between_landings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
