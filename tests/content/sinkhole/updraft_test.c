// The sinkhole's rule, its traps, and what hangs in its air.
#include "game/sim/floor/spawn_tables.h"
#include "tests/content/sinkhole/shaft.h"
#include "tools/audit/whole_floor.h"

TEST(a_late_brake_makes_a_long_fall_safe_in_the_sinkhole_alone) {
    for (int elsewhere = 0; elsewhere < 2; elsewhere++) {
        draw_shaft();
        scene.plan.spec.chapter = elsewhere ? CHAPTER_GLACIER : CHAPTER_SINKHOLE;
        fall_to(SHAFT_FLOOR_Y - 4, 0);
        land(MOVE_JUMP);
        assert_int_equal(player->health < FULL_HEALTH, elsewhere);
    }
}

TEST(a_jump_that_is_still_held_does_not_brake) {
    draw_shaft();
    player->mover.jump_held = true;
    fall_to(20, MOVE_JUMP);
    assert_true(updraft_at_full_speed(player));
    assert_int_equal(player->gauge, 0);
}

TEST(breath_runs_out_after_about_ten_tiles_and_comes_back_on_landing) {
    draw_shaft();
    fall_to(8, 0);
    scene_hold(MOVE_JUMP, 10);
    assert_int_equal(player->mover.body.vy, UPDRAFT_BRAKED_SPEED);
    HOLD_UNTIL(MOVE_JUMP, player->gauge == UINT8_MAX)
    assert_in_range(player_row() - 8, 9, 13);

    fall_to(SHAFT_FLOOR_Y - 4, 0);
    land(MOVE_JUMP);
    assert_true(player->health < FULL_HEALTH);
    scene_hold(0, 60);
    assert_int_equal(player->gauge, 0);
}

TEST(tapping_uses_breath_faster_than_holding) {
    int used[2];
    for (int taps = 0; taps < 2; taps++) {
        draw_shaft();
        fall_to(8, 0);
        for (int tick = 0; tick < 30; tick++) {
            scene_hold(taps && tick % 6 >= 3 ? 0 : MOVE_JUMP, 1);
        }
        used[taps] = player->gauge;
    }
    assert_true(used[0] > 0 && used[1] > used[0]);
}

TEST(a_press_just_before_a_short_drop_ends_is_still_a_jump) {
    draw_shaft();
    player->mover = mover_standing(tile_middle(SHAFT_X), tile_start(SHAFT_FLOOR_Y - 3));
    mover_knock(&player->mover, 0, 0);
    fall_to(SHAFT_FLOOR_Y, 0);
    scene_hold(MOVE_JUMP, 6);
    assert_true(player->mover.body.vy < 0);
}

TEST(each_gold_leaf_of_a_fall_pays_more_until_a_brake) {
    uint32_t gold[2];
    for (int brakes = 0; brakes < 2; brakes++) {
        draw_shaft();
        for (int row = 6; row < 30; row += 8) {
            fall_toward(THING_GOLD_LEAF, row, 2)->resting = true;
            fall_to(row + 4, 0);
            scene_hold(brakes ? MOVE_JUMP : 0, 2);
        }
        assert_int_equal(scene_count(THING_GOLD_LEAF), 0);
        gold[brakes] = player->gold;
    }
    assert_int_equal(gold[0] - gold[1], (1 + 2) * UPDRAFT_STREAK_GOLD);
}

TEST(smashing_creatures_keeps_a_fall_going_and_pays) {
    draw_shaft();
    for (int row = 10; row < 30; row += 10) {
        fall_toward(THING_WINDBAG, row, 4);
        HOLD_UNTIL(0, scene_count(THING_WINDBAG) == 0)
        assert_true(updraft_at_full_speed(player));
    }
    assert_int_equal(player->gold, UPDRAFT_STREAK_GOLD);
    assert_int_equal(player->health, FULL_HEALTH);
}

TEST(a_taut_wire_sings_and_cuts_a_fast_fall_once) {
    draw_shaft();
    const Thing *wire = fall_toward(THING_TAUT_WIRE, 10, 13);
    HOLD_UNTIL(0, wire->phase == AI_WARN)
    assert_int_equal(scene_events(EVENT_CHARGE_UP), 1);
    scene_hold(0, 20);
    assert_int_equal(player->health, FULL_HEALTH);
    await_harm_by(THING_TAUT_WIRE);
    assert_int_equal(scene_count(THING_TAUT_WIRE), 0);
}

TEST(a_braked_fall_slips_past_a_taut_wire) {
    draw_shaft();
    fall_toward(THING_TAUT_WIRE, 10, 4);
    fall_to(17, MOVE_JUMP);
    assert_int_equal(player->health, FULL_HEALTH);
    assert_int_equal(scene_count(THING_TAUT_WIRE), 1);
}

TEST(a_stone_sent_down_first_snaps_a_taut_wire) {
    draw_shaft();
    stand(THING_TAUT_WIRE, 3, 10);
    stand(THING_ROCK, 3, 3);
    fall_to(14, 0);
    assert_int_equal(scene_count(THING_TAUT_WIRE), 0);
    assert_int_equal(player->health, FULL_HEALTH);
}

TEST(a_whirl_turns_a_fall_into_a_harmless_throw_and_gives_breath) {
    draw_shaft();
    const Thing *whirl = fall_toward(THING_WHIRL, 10, 4);
    HOLD_UNTIL(MOVE_JUMP, whirl->phase == AI_REST)
    assert_true(player->mover.body.vx < -FIXED(3) && player->mover.body.vy < 0);
    assert_int_equal(player->gauge, 0);
    assert_int_equal(player->health, FULL_HEALTH);
}

static bool is_solid(const WholeFloor *floor, int x, int y) {
    return tile_layers(whole_floor_at(floor, x, y)) & TILE_SOLID;
}

static void count_what_hangs(const WholeFloor *floor, int x, int y, int counts[MAX_KINDS]) {
    const Tile tile = whole_floor_at(floor, x, y);
    if ((tile != TILE_SLOT_WALKER && tile != TILE_SLOT_TREASURE) ||
        (tile_layers(whole_floor_at(floor, x, y + 1)) & TILE_SUPPORT) ||
        scene.plan.rooms[plan_room_at(&scene.plan, x / CELL_WIDTH, y / CELL_HEIGHT)].rows < 3) {
        return;
    }
    const ThingKind kind = spawn_kind_in_slot(&scene, tile, x, y);
    counts[kind]++;
    assert_true(kind != THING_TAUT_WIRE ||
                (is_solid(floor, x - 2, y) && is_solid(floor, x + 2, y)));
    assert_true(kind != THING_BROLLY && kind != THING_SAILBACK);
}

TEST(a_fall_holds_only_what_floats_or_clings_and_wires_have_two_ends) {
    static int counts[MAX_KINDS];
    for (uint32_t seed = 0; seed < 8; seed++) {
        scene_generate((RunSetup){
            .seed = seed, .floor = 11, .player_count = 1, .branch = 1U << CHAPTER_SINKHOLE});
        g_autofree WholeFloor *floor = whole_floor_of_game(&scene);
        for (int i = 0; i < floor->width * (floor->height - 1); i++) {
            count_what_hangs(floor, i % floor->width, i / floor->width, counts);
        }
    }
    const ThingKind kinds[] = {THING_GOLD_LEAF,   THING_WINDBAG, THING_AWLBILL,
                               THING_THISTLEHEAD, THING_WHIRL,   THING_TAUT_WIRE};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        assert_true(counts[kinds[i]] > 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_late_brake_makes_a_long_fall_safe_in_the_sinkhole_alone),
        cmocka_unit_test(a_jump_that_is_still_held_does_not_brake),
        cmocka_unit_test(breath_runs_out_after_about_ten_tiles_and_comes_back_on_landing),
        cmocka_unit_test(tapping_uses_breath_faster_than_holding),
        cmocka_unit_test(a_press_just_before_a_short_drop_ends_is_still_a_jump),
        cmocka_unit_test(each_gold_leaf_of_a_fall_pays_more_until_a_brake),
        cmocka_unit_test(smashing_creatures_keeps_a_fall_going_and_pays),
        cmocka_unit_test(a_taut_wire_sings_and_cuts_a_fast_fall_once),
        cmocka_unit_test(a_braked_fall_slips_past_a_taut_wire),
        cmocka_unit_test(a_stone_sent_down_first_snaps_a_taut_wire),
        cmocka_unit_test(a_whirl_turns_a_fall_into_a_harmless_throw_and_gives_breath),
        cmocka_unit_test(a_fall_holds_only_what_floats_or_clings_and_wires_have_two_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
