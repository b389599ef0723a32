#include "engine/rng.h"
#include "tests/game/player/mover.h"

#include <string.h>

static const char *const field = "..............................\n"
                                 "..............................\n"
                                 "..............................\n"
                                 "..............................\n"
                                 "P.............................\n";

TEST(running_walking_and_crawling_have_their_own_speeds) {
    const unsigned gaits[] = {0, MOVE_WALK, MOVE_DOWN};
    const int pixels_a_second[] = {157, 75, 45};
    for (int i = 0; i < COUNT_OF(gaits); i++) {
        start(field);
        hold(MOVE_RIGHT | gaits[i], 20);
        const Fixed from = mover.body.x;
        hold(MOVE_RIGHT | gaits[i], 60);
        assert_int_equal(fixed_floor(mover.body.x - from), pixels_a_second[i]);
    }
}

static int jump_height(int held_ticks) {
    start(field);
    Fixed top = mover.body.y;
    for (int tick = 0; tick < 60; tick++) {
        hold(tick < held_ticks ? MOVE_JUMP : 0, 1);
        top = int_min(top, mover.body.y);
    }
    return fixed_floor(mover.body.y - top);
}

TEST(a_jump_grows_with_the_press_up_to_a_little_over_two_tiles) {
    assert_in_range(jump_height(1), 6, 15);
    for (int held = 2; held < 10; held++) {
        assert_true(jump_height(held) > jump_height(held - 1));
    }
    assert_in_range(jump_height(60), 2 * TILE_PX + 3, 2 * TILE_PX + 8);
}

static int jumps_after_one_press(unsigned buttons, int delay) {
    int jumps = 0;
    for (int tick = 0; tick < 90; tick++) {
        jumps += (hold(buttons | (tick >= delay ? MOVE_JUMP : 0), 1) & MOVER_JUMPED) != 0;
    }
    return jumps;
}

TEST(a_late_or_early_press_jumps_once_inside_its_window_and_never_outside) {
    for (int late = 1; late <= 10; late++) {
        start("......\n......\n......\nP.....\n#.....\n#.....\n#.....\n#.....\n");
        while (mover.body.grounded) {
            hold(MOVE_RIGHT, 1);
        }
        assert_int_equal(jumps_after_one_press(MOVE_RIGHT, late - 1), late <= MOVER_COYOTE_TICKS);
    }
    const char *const drop = "P\n.\n.\n.\n.\n";
    start(drop);
    mover.body.grounded = false;
    int fall_ticks = 0;
    for (; !mover.body.grounded; fall_ticks++) {
        hold(0, 1);
    }
    for (int early = 0; early <= 10; early++) {
        start(drop);
        mover.body.grounded = false;
        assert_int_equal(jumps_after_one_press(0, fall_ticks - early), early <= MOVER_BUFFER_TICKS);
    }
}

TEST(a_jump_slips_round_a_corner_that_it_clips_by_four_pixels_or_less) {
    for (int clip = 1; clip <= 8; clip++) {
        for (int side = -1; side <= 1; side += 2) {
            start("...\n...\n#.#\n.P.\n");
            mover.body.x += side * FIXED(3 + clip);
            hold(MOVE_JUMP, 12);
            assert_int_equal(mover.body.y < tile_start(3), clip <= 4);
        }
    }
}

TEST(feet_stay_on_every_pairing_of_slopes_and_a_jump_always_fires) {
    const char *const hills = "......................\n"
                              "......................\n"
                              "......................\n"
                              "............/\\........\n"
                              "P./\\./#\\/\\./##\\./=\\...\n";
    const unsigned gaits[] = {0, MOVE_WALK};
    for (int i = 0; i < COUNT_OF(gaits); i++) {
        start(hills);
        for (int leg = 0; leg < 2; leg++) {
            const unsigned buttons = gaits[i] | (leg ? MOVE_LEFT : MOVE_RIGHT);
            for (int tick = 0; tick < 300; tick++) {
                Mover jumper = mover;
                assert_true(mover_step(&jumper, terrain, buttons | MOVE_JUMP, NULL) & MOVER_JUMPED);
                hold(buttons, 1);
                assert_true(mover.body.grounded);
            }
            assert_int_equal(mover_column(&mover), leg ? 0 : 21);
        }
    }
}

TEST(down_and_jump_drops_through_a_plank_but_not_rock) {
    start("...\n.P.\n===\n...\n===\n...\n");
    hold(MOVE_DOWN | MOVE_JUMP, 60);
    assert_int_equal(mover.body.y, tile_start(4));
    start("...\n.P.\n###\n...\n");
    assert_true(hold(MOVE_DOWN | MOVE_JUMP, 60) & MOVER_JUMPED);
    assert_int_equal(mover.body.y, tile_start(2));
}

TEST(every_depth_of_pool_can_be_left_over_a_bank_of_up_to_two) {
    for (int depth = 1; depth <= 6; depth++) {
        for (int bank = 0; bank <= 2; bank++) {
            char text[100] = "...\n...\nP..\n";
            for (int row = 0; row < bank + depth; row++) {
                memcpy(text + 12 + 4 * row, row < bank ? "..#\n" : "~~#\n", 5);
            }
            start(text);
            assert_false(hold(MOVE_DOWN, 90) & MOVER_HARMED);
            hold(0, 200);
            assert_int_equal(mover.mode, MOVER_SWIMMING);
            for (int leap = 0; leap < 3; leap++) {
                hold(MOVE_RIGHT | MOVE_JUMP, 40);
                hold(MOVE_RIGHT, 20);
            }
            assert_int_equal(mover.body.y, tile_start(3));
        }
    }
}

TEST(spikes_lava_and_long_falls_harm_and_water_does_not) {
    const struct {
        const char *picture;
        unsigned harm;
    } cases[] = {
        {"P\n.\n^\n", MOVER_SPIKED},
        {"P\n.\n!\n", MOVER_BURNED},
        {"P\n.\n.\n.\n.\n.\n.\n.\n.\n", 0},
        {"P\n.\n.\n.\n.\n.\n.\n.\n.\n.\n", MOVER_FELL_HARD},
        {"P\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n~\n", 0},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        start(cases[i].picture);
        assert_int_equal(hold(0, 90) & MOVER_HARMED, cases[i].harm);
    }
}

// Rooms are proven one way round and used both.
TEST(mirrored_input_in_a_mirrored_place_gives_the_mirrored_result) {
    start("....................\n"
          "..#..H..====..H..#..\n"
          "..#..H........H..#..\n"
          ".....H.#....#.H.....\n"
          "=....H../##\\..H....=\n"
          "P/\\.^H./####\\.H^./\\.\n"
          "###~~#**####**#~~###\n");
    Mover other = mover;
    other.body.x = tile_start(20) - mover.body.x;
    other.facing = -1;
    Rng rng = {5};
    for (int burst = 0; burst < 20000; burst++) {
        const unsigned buttons = (unsigned)rng_range(&rng, 0, 64);
        const unsigned swapped = (buttons & ~(unsigned)(MOVE_LEFT | MOVE_RIGHT)) |
                                 (buttons & MOVE_LEFT) << 1 | (buttons & MOVE_RIGHT) >> 1;
        for (int tick = rng_range(&rng, 1, 20); tick > 0; tick--) {
            assert_int_equal(hold(buttons, 1), mover_step(&other, terrain, swapped, NULL));
            assert_int_equal(other.body.x, tile_start(20) - mover.body.x);
            assert_int_equal(other.body.y, mover.body.y);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(running_walking_and_crawling_have_their_own_speeds),
        cmocka_unit_test(a_jump_grows_with_the_press_up_to_a_little_over_two_tiles),
        cmocka_unit_test(a_late_or_early_press_jumps_once_inside_its_window_and_never_outside),
        cmocka_unit_test(a_jump_slips_round_a_corner_that_it_clips_by_four_pixels_or_less),
        cmocka_unit_test(feet_stay_on_every_pairing_of_slopes_and_a_jump_always_fires),
        cmocka_unit_test(down_and_jump_drops_through_a_plank_but_not_rock),
        cmocka_unit_test(every_depth_of_pool_can_be_left_over_a_bank_of_up_to_two),
        cmocka_unit_test(spikes_lava_and_long_falls_harm_and_water_does_not),
        cmocka_unit_test(mirrored_input_in_a_mirrored_place_gives_the_mirrored_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
