#include "content.h"
#include "content/define.h"
#include "game/sim/floor/dig.h"
#include "game/sim/strings.h"
#include "game/sim/things/ai.h"
#include "tests/support/scene.h"
#include "tests/support/testing.h"

static Player *const player = &scene.players[0];

static const char *const yard = "########################\n"
                                "........................\n"
                                "........................\n"
                                "........................\n"
                                "........................\n"
                                "..1.....................\n"
                                "########################\n";

TEST(a_grub_patrols_its_ledge_and_its_hill_without_falling_off) {
    scene_draw("..........\n..../\\....\n.#######..\n1.........\n");
    const Thing *grub = scene_add(THING_GRUB, 2, 1);
    Box seen = body_box(&grub->body);
    for (int tick = 0; tick < 1200; tick++) {
        scene_hold(0, 1);
        seen = box_including(seen, body_box(&grub->body));
    }
    assert_int_equal(seen.bottom, tile_start(2));
    assert_in_range(fixed_floor(seen.left), 15, 17);
    assert_in_range(fixed_floor(seen.right), 127, 129);
}

TEST(a_bite_costs_one_heart_and_then_there_is_time_to_get_away) {
    scene_draw(yard);
    scene_add(THING_GRUB, 2, 5);
    scene_hold(0, 60);
    assert_int_equal(player->health, 3);
    const Strings text = strings_of_cause(player->cause);
    assert_string_equal(text.epitaph, "NIBBLED BY A GLOW GRUB");
}

TEST(a_stomp_kills_and_bounces_from_any_height) {
    for (int row = 1; row <= 4; row++) {
        scene_draw(yard);
        scene_add(THING_HOPPER, 2, 5)->timer = 200;
        player->mover.body.y = tile_start(row + 1);
        HOLD_UNTIL(0, scene_events(EVENT_STOMP) + scene_events(EVENT_HURT) > 0)
        assert_int_equal(scene_count(THING_HOPPER), 0);
        assert_int_equal(player->health, 4);
        assert_true(player->mover.body.vy < 0);
    }
}

TEST(a_moth_waits_until_someone_is_below_then_warns_and_chases) {
    scene_draw(yard);
    Thing *moth = scene_add(THING_MOTH, 9, 1);
    moth->body.y = tile_start(1) + FIXED(moth->body.height_px);
    const Body perch = moth->body;
    scene_hold(0, 100);
    assert_int_equal(moth->phase, AI_IDLE);
    HOLD_UNTIL(MOVE_RIGHT, moth->phase != AI_IDLE)
    scene_hold(0, 20);
    assert_int_equal(moth->body.y, perch.y);
    scene_hold(0, 200);
    assert_int_equal(player->cause, CAUSE_THING + THING_MOTH);
}

TEST(a_hopper_crouches_before_it_leaps_and_dies_on_spikes) {
    scene_draw("........\n........\n........\n........\n1.......\n#^^^^^^#\n");
    const Thing *hopper = scene_add(THING_HOPPER, 7, 4);
    scene_hold(0, LEAST_WARNING_TICKS);
    assert_int_equal(hopper->phase, AI_WARN);
    scene_hold(0, 60);
    assert_int_equal(scene_events(EVENT_LEAP), 1);
    assert_int_equal(scene_events(EVENT_KILL), 1);
}

TEST(a_hopper_takes_two_lashes) {
    scene_draw("...\n1..\n");
    scene_add(THING_HOPPER, 1, 1)->timer = 200;
    for (int lash = 1; lash <= 2; lash++) {
        scene_tap(INPUT_WHIP);
        scene_hold(0, 25);
        assert_int_equal(scene_count(THING_HOPPER), 2 - lash);
        scene_hold(MOVE_RIGHT, 5);
    }
}

static const char *const gallery = "............\n"
                                   "............\n"
                                   "............\n"
                                   "1..........<\n";

TEST(a_dart_trap_fires_once_and_can_be_ducked) {
    for (int duck = 0; duck < 2; duck++) {
        scene_draw(gallery);
        HOLD_UNTIL(MOVE_RIGHT, scene_events(EVENT_DART) != 0)
        scene_hold(duck ? MOVE_DOWN : 0, 120);
        scene_hold(MOVE_RIGHT, 120);
        assert_int_equal(player->health, duck ? 4 : 3);
        assert_int_equal(scene_events(EVENT_DART), 1);
    }
}

TEST(a_thrown_stone_springs_a_dart_trap_and_the_dart_kills_a_creature) {
    scene_draw(gallery);
    scene_add(THING_MORTAR_TOAD, 8, 3);
    scene_add(THING_ROCK, 5, 0);
    scene_hold(0, 60);
    assert_int_equal(scene_events(EVENT_DART), 1);
    assert_int_equal(scene_count(THING_MORTAR_TOAD), 0);
}

TEST(a_dart_trap_cannot_see_through_rock_or_outlive_its_block) {
    scene_draw("....1.#...<\n");
    scene_hold(0, 10);
    dig_tile(&scene, 10, 0, BLAME_NOBODY);
    dig_tile(&scene, 6, 0, BLAME_NOBODY);
    scene_hold(0, 10);
    assert_int_equal(scene_events(EVENT_DART), 0);
}

static void take_idol(bool calm) {
    scene_draw("##############################\n"
               "##############################\n"
               "..............................\n"
               "..............................\n"
               "..............................\n"
               "..........1.....#.............\n"
               "##############################\n");
    scene.run.calm = calm;
    Thing *idol = scene_add(THING_IDOL, 10, 5);
    idol->untouched = true;
    idol->home_x = 10;
    idol->home_y = 5;
    scene_tap(MOVE_DOWN | INPUT_WHIP);
}

TEST(an_idol_brings_a_boulder_after_a_warning_and_it_breaks_rock) {
    take_idol(false);
    scene_hold(0, 60);
    assert_int_equal(player->health, 4);
    assert_true(scene_events(EVENT_RUMBLE) > 0);
    scene_hold(0, 600);
    assert_int_equal(player->cause, CAUSE_THING + THING_BOULDER);
    assert_int_equal(tilemap_at(&scene.terrain.map, 16, 5), TILE_AIR);
    assert_int_equal(scene_count(THING_BOULDER), 0);

    take_idol(true);
    assert_int_equal(scene_count(THING_BOULDER), 0);
}

TEST(a_crumbling_bridge_can_be_run_over_but_not_stood_on) {
    const char *const bridge = "1.........\n#&&&&&&&&#\n#^^^^^^^^#\n";
    scene_draw(bridge);
    scene_hold(MOVE_RIGHT, 120);
    assert_int_equal(player->health, 4);
    assert_int_equal(scene_events(EVENT_DIG), 8);
    scene_draw(bridge);
    scene_hold(MOVE_RIGHT, 20);
    scene_hold(0, 90);
    assert_int_equal(player->cause, CAUSE_SPIKES);
}

TEST(a_crusher_kills_players_and_creatures_alike_but_not_in_calm) {
    for (int calm = 0; calm < 2; calm++) {
        scene_draw("####\n#..#\n#1.#\n");
        scene.run.calm = calm;
        scene.plan.lifts[scene.plan.lift_count++] =
            (Lift){.x = 1, .y = 0, .travel_y = 2, .width = 2, .kind = LIFT_CRUSHER};
        scene_add(THING_HOPPER, 2, 2)->timer = 250;
        scene_hold(0, 200);
        assert_int_equal(player->cause, calm ? CAUSE_NONE : CAUSE_CRUSHED);
        assert_int_equal(scene_count(THING_HOPPER), calm);
    }
}

TEST(a_breached_pool_falls_to_below_the_hole) {
    scene_draw("1......\n##~~~##\n##~~~##\n##~~~##\n#######\n");
    scene.plan.pools[scene.plan.pool_count++] = (Pool){.x = 2, .y = 1, .width = 3, .height = 3};
    dig_tile(&scene, 5, 2, BLAME_NOBODY);
    for (int row = 1; row <= 3; row++) {
        assert_int_equal(tilemap_at(&scene.terrain.map, 2, row) & TILE_WATER,
                         row == 3 ? TILE_WATER : 0);
    }
    dig_tile(&scene, 3, 4, BLAME_NOBODY);
    assert_int_equal(tilemap_at(&scene.terrain.map, 2, 3), TILE_AIR);
}

static void add_gate(Tile tile) {
    scene_draw("..........\n..........\n...1......\n");
    scene.plan.gates[scene.plan.gate_count++] = (Gate){.x = 6, .y = 0, .height = 3, .tile = tile};
    for (int i = 0; i < 6; i++) {
        tilemap_set(&scene.terrain.map, 6 + i % 2, i / 2, tile);
    }
}

TEST(a_gate_opens_only_to_its_own_key) {
    for (int key = 0; key < MAX_LOCKS; key++) {
        add_gate(TILE_GATE_2);
        assert_false(dig_tile(&scene, 6, 2, BLAME_NOBODY));
        scene_add((ThingKind)(THING_KEY_1 + key), 4, 2);
        scene_hold(MOVE_RIGHT, 90);
        assert_int_equal(mover_column(&player->mover), key == 1 ? 9 : 5);
    }
}

TEST(a_false_wall_opens_to_the_whip) {
    add_gate(TILE_CRACKED);
    scene_hold(MOVE_RIGHT, 60);
    assert_int_equal(mover_column(&player->mover), 5);
    scene_hold(MOVE_RIGHT | INPUT_WHIP, 60);
    assert_int_equal(mover_column(&player->mover), 9);
}

TEST(a_lever_is_thrown_once_stays_where_it_is_and_opens_its_gate) {
    add_gate(TILE_GATE_3);
    const Thing *lever = scene_add(THING_SWITCH, 4, 2);
    scene_hold(MOVE_RIGHT, 90);
    assert_int_equal(mover_column(&player->mover), 9);
    assert_int_equal(lever->kind, THING_SWITCH);
    assert_int_equal(lever->pose, 1);
    assert_int_equal(scene_events(EVENT_COLLECT), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_grub_patrols_its_ledge_and_its_hill_without_falling_off),
        cmocka_unit_test(a_bite_costs_one_heart_and_then_there_is_time_to_get_away),
        cmocka_unit_test(a_stomp_kills_and_bounces_from_any_height),
        cmocka_unit_test(a_moth_waits_until_someone_is_below_then_warns_and_chases),
        cmocka_unit_test(a_hopper_crouches_before_it_leaps_and_dies_on_spikes),
        cmocka_unit_test(a_hopper_takes_two_lashes),
        cmocka_unit_test(a_dart_trap_fires_once_and_can_be_ducked),
        cmocka_unit_test(a_thrown_stone_springs_a_dart_trap_and_the_dart_kills_a_creature),
        cmocka_unit_test(a_dart_trap_cannot_see_through_rock_or_outlive_its_block),
        cmocka_unit_test(an_idol_brings_a_boulder_after_a_warning_and_it_breaks_rock),
        cmocka_unit_test(a_crumbling_bridge_can_be_run_over_but_not_stood_on),
        cmocka_unit_test(a_crusher_kills_players_and_creatures_alike_but_not_in_calm),
        cmocka_unit_test(a_breached_pool_falls_to_below_the_hole),
        cmocka_unit_test(a_gate_opens_only_to_its_own_key),
        cmocka_unit_test(a_false_wall_opens_to_the_whip),
        cmocka_unit_test(a_lever_is_thrown_once_stays_where_it_is_and_opens_its_gate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
