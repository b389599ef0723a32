#include "engine/rng.h"
#include "engine/world/body.h"
#include "tests/engine/drawn_map.h"
#include "tests/support/testing.h"

// Pictures are put here so that they lie across the corner of four chunks.
#define LEFT 27
#define TOP 29

static const uint8_t sizes[][2] = {{1, 2}, {4, 8}, {5, 3}, {5, 14}, {6, 9}, {14, 28}};

static Body body_sized(int size, Fixed x, Fixed y) {
    return (Body){.x = x, .y = y, .half_width_px = sizes[size][0], .height_px = sizes[size][1]};
}

static const char *const hall = "##########\n"
                                "#........#\n"
                                "#........#\n"
                                "#........#\n"
                                "#........#\n"
                                "#........#\n"
                                "#........#\n"
                                "##########\n";

TEST(a_body_pressed_against_a_surface_slides_along_it_at_full_speed) {
    const Terrain *terrain = drawn_terrain_at(hall, LEFT, TOP);
    const Box room = {tile_start(LEFT + 1), tile_start(TOP + 1), tile_start(LEFT + 9),
                      tile_start(TOP + 7)};
    for (int side = 0; side < 4; side++) {
        for (Fixed offset = 0; offset < FIXED(1); offset++) {
            const bool level = side < 2;
            const int push = side % 2 ? FIXED(3) : -FIXED(3);
            Body body = body_sized(3, side == 3 ? room.right - FIXED(5) : room.left + FIXED(5),
                                   side == 1 ? room.bottom : room.top + FIXED(14));
            *(level ? &body.x : &body.y) += offset;
            for (int tick = 0; tick < 30; tick++) {
                const Body before = body;
                body_launch(&body, level ? 601 : push, level ? push : 601);
                body_move(&body, terrain);
                assert_int_equal(body.x - before.x, level ? 601 : 0);
                assert_int_equal(body.y - before.y, level ? 0 : 601);
            }
        }
    }
}

TEST(a_fall_at_any_speed_ends_flush_on_a_thin_floor_or_plank) {
    const char *const floors[] = {"...\n...\n###\n...\n", "...\n...\n===\n...\n"};
    for (int i = 0; i < 2; i++) {
        const Terrain *terrain = drawn_terrain(floors[i]);
        for (Fixed speed = FIXED(1); speed <= FIXED(100); speed += FIXED_RATIO(1, 8)) {
            Body body = body_sized(3, FIXED(24), FIXED(14));
            for (int tick = 0; tick < 30; tick++) {
                body_launch(&body, 0, speed);
                body_move(&body, terrain);
            }
            assert_int_equal(body.y, tile_start(2));
            assert_true(body.grounded);
        }
    }
}

TEST(nothing_ends_in_or_beyond_thin_walls_corners_and_slopes_at_any_speed) {
    const Terrain *terrain = drawn_terrain_at("............\n"
                                              ".##########.\n"
                                              ".#....#...#.\n"
                                              ".#........#.\n"
                                              ".#........#.\n"
                                              ".#\\......./.\n"
                                              ".##\\./\\./##.\n"
                                              ".##########.\n"
                                              "............\n",
                                              LEFT, TOP);
    tilemap_set((TileMap *)&terrain->map, LEFT + 10, TOP + 5, WALL);
    const Box inside = {tile_start(LEFT + 2), tile_start(TOP + 2), tile_start(LEFT + 10),
                        tile_start(TOP + 7)};
    Rng rng = {1};
    for (int size = 0; size < COUNT_OF(sizes); size++) {
        Body body = body_sized(size, tile_start(LEFT + 4), tile_start(TOP + 5));
        for (int launch = 0; launch < 3000; launch++) {
            const Fixed vx = rng_range(&rng, -FIXED(40), FIXED(40)) >> launch % 5;
            const Fixed vy = rng_range(&rng, -FIXED(40), FIXED(40)) >> launch % 3;
            for (int tick = 0; tick < 6; tick++) {
                body_launch(&body, vx, vy);
                body_move(&body, terrain);
                assert_true(body_fits(body_box(&body), terrain));
                assert_true(box_equals(box_clipped(body_box(&body), inside), body_box(&body)));
            }
        }
    }
}

TEST(a_body_runs_over_a_hill_without_leaving_the_ground_and_the_same_either_way) {
    const Terrain *terrain = drawn_terrain(".......\n"
                                           "../#\\..\n"
                                           "#######\n");
    Body rightward = body_sized(3, tile_middle(0), tile_start(2));
    Body leftward = body_sized(3, tile_middle(6), tile_start(2));
    Fixed highest = rightward.y;
    while (rightward.x < tile_middle(6)) {
        body_launch(&rightward, FIXED(2), BODY_GRAVITY);
        body_launch(&leftward, -FIXED(2), BODY_GRAVITY);
        assert_int_equal(body_move(&rightward, terrain), BODY_HIT_GROUND);
        assert_int_equal(body_move(&leftward, terrain), BODY_HIT_GROUND);
        assert_int_equal(rightward.y, leftward.y);
        highest = int_min(highest, rightward.y);
    }
    assert_int_equal(highest, tile_start(1));
    assert_int_equal(rightward.y, tile_start(2));
}

TEST(outside_the_map_is_solid) {
    const Terrain *terrain = drawn_terrain("..\n..\n");
    Body body = body_sized(3, FIXED(16), FIXED(20));
    for (int tick = 0; tick < 10; tick++) {
        body_launch(&body, -FIXED(9), -FIXED(9));
        body_move(&body, terrain);
    }
    assert_int_equal(body_box(&body).left, 0);
    assert_int_equal(body_box(&body).top, 0);
}

TEST(a_lift_moves_by_exactly_what_it_reports_and_stays_in_its_range) {
    const Lift lifts[] = {{.x = 5, .y = 5, .travel_x = -4, .width = 2, .kind = LIFT_DECK},
                          {.x = 6, .y = 9, .travel_y = -7, .width = 3, .kind = LIFT_DECK},
                          {.x = 7, .y = 2, .travel_y = 3, .width = 1, .kind = LIFT_CRUSHER}};
    for (int i = 0; i < COUNT_OF(lifts); i++) {
        const Box range = lift_range(&lifts[i]);
        Box swept = lift_pose(&lifts[i], 0).box;
        for (uint32_t tick = 1; tick < 1000; tick++) {
            const LiftPose before = lift_pose(&lifts[i], tick - 1);
            const LiftPose now = lift_pose(&lifts[i], tick);
            assert_int_equal(now.box.left - before.box.left, now.dx);
            assert_int_equal(now.box.top - before.box.top, now.dy);
            if (now.kind == LIFT_CRUSHER && now.dy > 0 && before.dy == 0) {
                assert_true(lift_pose(&lifts[i], tick - 20).warning);
            }
            swept = box_including(swept, now.box);
        }
        assert_int_equal(swept.left, tile_start(range.left));
        assert_int_equal(swept.right, tile_start(range.right));
        assert_int_equal(swept.top, tile_start(range.top));
        assert_int_equal(tile_containing(swept.bottom - 1), range.bottom - 1);
    }
}

// Runs a crusher at a body that lies against the far wall. Returns whether it was crushed.
static bool squeeze(const Lift *crusher, Body body) {
    Terrain *terrain = drawn_terrain(hall);
    terrain->lift_count = 1;
    for (uint32_t tick = 0; tick < 400; tick++) {
        terrain->lifts[0] = lift_pose(crusher, tick);
        const bool crushed = body_meet_lifts(&body, terrain);
        terrain->lift_count = crushed ? 0 : 1;
        assert_true(body_fits(body_box(&body), terrain));
        if (crushed) {
            return true;
        }
    }
    return false;
}

TEST(a_squeezed_body_is_nudged_clear_or_crushed_and_never_put_in_a_wall) {
    const Lift crushers[] = {{.x = 4, .y = 0, .travel_y = 6, .width = 1, .kind = LIFT_CRUSHER},
                             {.x = 4, .y = 7, .travel_y = -6, .width = 1, .kind = LIFT_CRUSHER},
                             {.x = 0, .y = 3, .travel_x = 8, .width = 1, .kind = LIFT_CRUSHER},
                             {.x = 9, .y = 3, .travel_x = -8, .width = 1, .kind = LIFT_CRUSHER}};
    for (int overlap = 1; overlap <= 10; overlap++) {
        const Fixed x = tile_start(4) - FIXED(5) + FIXED(overlap);
        const Fixed y = tile_start(3) + FIXED(overlap);
        const Body bodies[] = {
            body_sized(3, x, tile_start(7)), body_sized(3, x, tile_start(1) + FIXED(14)),
            body_sized(3, tile_start(9) - FIXED(5), y), body_sized(3, tile_start(1) + FIXED(5), y)};
        for (int side = 0; side < 4; side++) {
            assert_int_equal(squeeze(&crushers[side], bodies[side]), overlap > 4);
        }
    }
}

TEST(a_crusher_pushes_a_body_that_has_somewhere_to_go) {
    const Lift crusher = {.x = 0, .y = 6, .travel_x = 4, .width = 1, .kind = LIFT_CRUSHER};
    assert_false(squeeze(&crusher, body_sized(3, tile_middle(2), tile_start(7))));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_body_pressed_against_a_surface_slides_along_it_at_full_speed),
        cmocka_unit_test(a_fall_at_any_speed_ends_flush_on_a_thin_floor_or_plank),
        cmocka_unit_test(nothing_ends_in_or_beyond_thin_walls_corners_and_slopes_at_any_speed),
        cmocka_unit_test(
            a_body_runs_over_a_hill_without_leaving_the_ground_and_the_same_either_way),
        cmocka_unit_test(outside_the_map_is_solid),
        cmocka_unit_test(a_lift_moves_by_exactly_what_it_reports_and_stays_in_its_range),
        cmocka_unit_test(a_squeezed_body_is_nudged_clear_or_crushed_and_never_put_in_a_wall),
        cmocka_unit_test(a_crusher_pushes_a_body_that_has_somewhere_to_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
