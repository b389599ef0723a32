#include "content.h"
#include "game/sim/floor/spawn_tables.h"
#include "game/sim/things/kind.h"
#include "tests/support/scene.h"
#include "tests/support/testing.h"

static Player *const player = &scene.players[0];

static void draw_under(FloorEventKind kind) {
    scene_draw("##############################\n"
               "#............................#\n"
               "#............................#\n"
               "#............................#\n"
               "#............................#\n"
               "#..............1.............#\n"
               "##############################\n");
    floor_event_begin(&scene, kind);
}
enum { START_X = 15, GROUND_Y = 5 };

TEST(a_third_of_floors_have_a_floor_event_but_never_the_first_an_arena_or_calm) {
    int counts[MAX_FLOOR_EVENTS] = {0};
    int floors = 0;
    for (uint32_t seed = 0; seed < 100; seed++) {
        EACH_CAMPAIGN_FLOOR (floor) {
            assert_int_equal(scene_floor_event_of(seed, *floor, true), FLOOR_EVENT_NONE);
            const FloorEventKind kind = scene_floor_event_of(seed, *floor, false);
            if (floor->number == 1 || scene.plan.spec.builder == BUILDER_ARENA) {
                assert_int_equal(kind, FLOOR_EVENT_NONE);
            } else {
                counts[kind]++;
                floors++;
            }
        }
    }
    assert_in_range(100 * counts[FLOOR_EVENT_NONE] / floors, 62, 71);
    for (int kind = 1; kind < floor_event_count; kind++) {
        assert_true(counts[kind] >= 3);
    }
}

TEST(tremors_bring_down_stones_after_a_lull_and_leave_the_rock_whole) {
    draw_under(FLOOR_EVENT_TREMORS);
    scene_hold(0, 6 * TICKS_PER_SECOND);
    assert_int_equal(scene_events(EVENT_RUMBLE), 0);
    scene_hold(0, 5 * TICKS_PER_SECOND);
    assert_int_equal(scene_events(EVENT_BREAK), 6);
    assert_int_equal(scene_events(EVENT_DIG), 0);
}

static int drift_of_a_jump_px(void) {
    const Fixed x = player->mover.body.x;
    scene_hold(MOVE_JUMP, 40);
    scene_hold(0, 1);
    return fixed_floor(player->mover.body.x - x);
}

TEST(a_gust_is_foretold_and_carries_only_the_airborne) {
    draw_under(FLOOR_EVENT_GALE);
    scene_hold(0, 300);
    assert_int_equal(scene.floor_event.wind, 1);
    assert_int_equal(drift_of_a_jump_px(), 0);
    scene_hold(0, 60);
    assert_int_equal(player->mover.body.x, tile_middle(START_X));
    assert_true(drift_of_a_jump_px() > TILE_PX);
}

TEST(a_gold_rush_pays_double_until_its_time_is_up) {
    draw_under(FLOOR_EVENT_GOLD_RUSH);
    scene_add(THING_GOLD, START_X, GROUND_Y);
    scene_hold(0, (int)floor_event_rules(FLOOR_EVENT_GOLD_RUSH).countdown_ticks);
    assert_int_equal(player->gold, 1000);
    scene_add(THING_GOLD, START_X, GROUND_Y);
    scene_hold(0, 2);
    assert_int_equal(player->gold, 1500);
}

TEST(midges_bite_only_those_who_stand_still) {
    for (int paces = 0; paces < 2; paces++) {
        draw_under(FLOOR_EVENT_SWARM);
        for (int turn = 0; turn < 20; turn++) {
            scene_hold(!paces ? 0 : turn % 2 ? MOVE_LEFT : MOVE_RIGHT, 40);
        }
        assert_true(scene_events(EVENT_FLUTTER) > 0);
        assert_int_equal(player->cause, paces ? CAUSE_NONE : CAUSE_THING + THING_MIDGES);
    }
}

TEST(the_restless_dead_make_one_rush_that_can_be_stepped_away_from) {
    for (int flees = 0; flees < 2; flees++) {
        draw_under(FLOOR_EVENT_RESTLESS_DEAD);
        harm_destroy(&scene, scene_add(THING_GRUB, START_X + 1, GROUND_Y));
        things_remove(&scene.things, scene_find(THING_BODY)); // or the grudge would bowl it
        scene_hold(0, 50);
        assert_int_equal(player->cause, CAUSE_NONE);
        scene_hold(flees ? MOVE_LEFT : 0, 70);
        assert_int_equal(player->cause, flees ? CAUSE_NONE : CAUSE_THING + THING_GRUDGE);
        assert_int_equal(scene_count(THING_GRUDGE), 0);
    }
}

TEST(a_slumber_lasts_until_a_whip_cracks) {
    draw_under(FLOOR_EVENT_SLUMBER);
    scene.enemies_frozen = true;
    const Thing *grub = scene_add(THING_GRUB, 4, GROUND_Y);
    scene_hold(MOVE_RIGHT | MOVE_JUMP, 400);
    assert_int_equal(grub->body.x, tile_middle(4));
    scene_tap(INPUT_WHIP);
    scene_hold(0, 10);
    assert_int_not_equal(grub->body.x, tile_middle(4));
}

TEST(firedamp_runs_from_pot_to_pot_without_breaking_rock) {
    draw_under(FLOOR_EVENT_FIREDAMP);
    scene_add(THING_POT, START_X + 4, GROUND_Y);
    scene_add(THING_POT, START_X + 5, GROUND_Y);
    harm_destroy(&scene, scene_add(THING_POT, START_X + 3, GROUND_Y));
    scene_hold(0, 200);
    assert_int_equal(scene_events(EVENT_BLAST), 3);
    assert_int_equal(scene_events(EVENT_DIG), 0);
    assert_int_equal(player->cause, CAUSE_NONE);
}

TEST(poachers_leave_traps_in_place_of_creatures) {
    draw_under(FLOOR_EVENT_POACHERS);
    int snares = 0;
    for (int x = 0; x < 100; x++) {
        const ThingKind kind =
            spawn_kind_in_slot(&scene, x % 2 ? TILE_SLOT_WALKER : TILE_SLOT_FLYER, x, 1);
        assert_false(kind_traits(kind) & TRAIT_LIVING);
        snares += kind == THING_SNARE;
    }
    assert_true(snares > 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_third_of_floors_have_a_floor_event_but_never_the_first_an_arena_or_calm),
        cmocka_unit_test(tremors_bring_down_stones_after_a_lull_and_leave_the_rock_whole),
        cmocka_unit_test(a_gust_is_foretold_and_carries_only_the_airborne),
        cmocka_unit_test(a_gold_rush_pays_double_until_its_time_is_up),
        cmocka_unit_test(midges_bite_only_those_who_stand_still),
        cmocka_unit_test(the_restless_dead_make_one_rush_that_can_be_stepped_away_from),
        cmocka_unit_test(a_slumber_lasts_until_a_whip_cracks),
        cmocka_unit_test(firedamp_runs_from_pot_to_pot_without_breaking_rock),
        cmocka_unit_test(poachers_leave_traps_in_place_of_creatures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
