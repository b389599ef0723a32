#include "game/gen/layout.h"
#include "tests/game/gen/plans.h"

#define SEEDS 60
#define MINUTE_OF_ROOMS 13

// Paces a straight line of one-cell rooms, with a special room at each step in `challenges`.
static const FloorPlan *pace_line(int rooms, Curve curve, unsigned challenges) {
    static FloorPlan plan;
    ZERO(plan);
    plan.spec =
        (FloorSpec){.columns = (uint8_t)rooms, .rows = 1, .curve = (uint8_t)curve, .peak = 8};
    layout_add(&plan, 0, 0, ROLE_PLAIN);
    for (int x = 1; x < rooms; x++) {
        const Role role = challenges >> x & 1 ? ROLE_SPECIAL : ROLE_PLAIN;
        plan.exit_room = (uint8_t)layout_extend(&plan, x - 1, x, 0, role, LINK_BOTH_WAYS);
    }
    route_find(&plan);
    pacing_apply(&plan);
    return &plan;
}

static void assert_curve(Curve curve, const char *expected) {
    const FloorPlan *plan = pace_line(MINUTE_OF_ROOMS, curve, 0);
    char intensities[MINUTE_OF_ROOMS + 1] = {0};
    for (int step = 0; step < MINUTE_OF_ROOMS; step++) {
        intensities[step] = (char)('0' + path_room(plan, step)->intensity);
    }
    assert_string_equal(intensities, expected);
}

TEST(each_curve_has_its_shape) {
    assert_curve(CURVE_LINEAR, "2334455667788");
    assert_curve(CURVE_SAWTOOTH, "2345235623572");
    assert_curve(CURVE_PLATEAU, "2356888888888");
    assert_curve(CURVE_INVERSE, "2877665544332");
}

TEST(the_campaign_uses_every_curve) {
    unsigned curves = 0;
    for (int floor = 1; floor <= CAMPAIGN_FLOORS; floor++) {
        const FloorSpec spec = floor_spec(floor_id(RUN_CAMPAIGN, floor));
        curves |= spec.builder == BUILDER_ARENA ? 0 : 1U << spec.curve;
    }
    assert_int_equal(curves, 0xF);
}

static int checkpoints_in_line(int rooms, unsigned challenges) {
    const FloorPlan *plan = pace_line(rooms, CURVE_PLATEAU, challenges);
    int steps = 0;
    for (int step = 0; step < rooms; step++) {
        steps |= (path_room(plan, step)->spot == TILE_CHECKPOINT) << step;
    }
    return steps;
}

TEST(a_minute_needs_no_checkpoint) {
    assert_int_equal(checkpoints_in_line(MINUTE_OF_ROOMS, 0), 0);
    assert_int_not_equal(checkpoints_in_line(MINUTE_OF_ROOMS + 1, 0), 0);
}

TEST(a_checkpoint_comes_just_before_a_trial_or_else_just_after) {
    assert_int_equal(checkpoints_in_line(16, 1U << 10), 1 << 9);
    assert_int_equal(checkpoints_in_line(16, 1U << 6), 1 << 7); // step 5 is too soon
}

static int checkpoints, beside_trials;

static void heat_follows_intensity(const FloorPlan *plan) {
    int hot = 0;
    int side_rooms = 0;
    REQUIRE(plan->rooms[plan->entrance_room].heat == 0);
    for (int i = 0; i < plan->room_count; i++) {
        const Room *room = &plan->rooms[i];
        if (room->sealed) {
            REQUIRE(room->heat == (room->role == ROLE_NEST ? 10 : 0));
            continue;
        }
        REQUIRE(room->heat <= 10 && room->heat <= (room->steps <= 2 ? 3 * room->steps : 10));
        REQUIRE(room->on_path ? room->intensity >= 2 && room->intensity <= plan->spec.peak
                              : room->intensity == 0);
        REQUIRE(!room->on_path || room->heat <= room->intensity);
        if (room->spot == TILE_CHECKPOINT || room->role == ROLE_SHOP) {
            REQUIRE(room->heat == 0);
        } else if (room->steps > 3) {
            REQUIRE(!room->on_path || room->heat == room->intensity);
            side_rooms += !room->on_path;
        }
        hot += !room->on_path && room->heat == 10;
    }
    REQUIRE(hot >= int_min(side_rooms, 2));
}

TEST(heat_is_nothing_at_first_and_at_rests_and_high_in_two_side_rooms) {
    each_plan(SEEDS, ANY_BUILDER, heat_follows_intensity);
}

static void checkpoints_are_lulls(const FloorPlan *plan) {
    for (int i = 0; i < plan->room_count; i++) {
        const Room *room = &plan->rooms[i];
        if (room->spot == TILE_CHECKPOINT) {
            REQUIRE(room->on_path && room->intensity == REST_INTENSITY);
            checkpoints++;
            beside_trials += role_is_challenge(path_room(plan, room->steps - 1)->role) ||
                             role_is_challenge(path_room(plan, room->steps + 1)->role);
        }
    }
}

TEST(checkpoints_are_lulls_on_the_path_and_often_beside_a_trial) {
    const int floors = each_plan(SEEDS, ANY_BUILDER, checkpoints_are_lulls);
    assert_true(checkpoints > floors && beside_trials > checkpoints / 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_curve_has_its_shape),
        cmocka_unit_test(the_campaign_uses_every_curve),
        cmocka_unit_test(a_minute_needs_no_checkpoint),
        cmocka_unit_test(a_checkpoint_comes_just_before_a_trial_or_else_just_after),
        cmocka_unit_test(heat_is_nothing_at_first_and_at_rests_and_high_in_two_side_rooms),
        cmocka_unit_test(checkpoints_are_lulls_on_the_path_and_often_beside_a_trial),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
