#include "ffi/random.h"
#include "game/gen/builders/partition.h"
#include "tests/support/testing.h"

static int area_of(Box box) {
    return (box.right - box.left) * (box.bottom - box.top);
}

// Returns how many leaves there are.
static int split_and_check(int width, int height, int least_width, int least_height) {
    Part parts[MAX_PARTS];
    const int count =
        partition_split((Box){3, 5, 3 + width, 5 + height}, least_width, least_height, parts);
    assert_in_range(count, 1, MAX_PARTS);
    int leaves = 0;
    int covered = 0;
    for (int i = 0; i < count; i++) {
        const Box box = parts[i].box;
        assert_true(box.right - box.left >= int_min(width, least_width));
        assert_true(box.bottom - box.top >= int_min(height, least_height));
        if (parts[i].halves) {
            assert_in_range(parts[i].halves, i + 1, count - 2);
            const Part *halves = &parts[parts[i].halves];
            assert_false(box_overlaps(halves[0].box, halves[1].box));
            assert_true(box_equals(box_including(halves[0].box, halves[1].box), box));
            continue;
        }
        leaves++;
        covered += area_of(box);
        assert_true(count == MAX_PARTS || (box.right - box.left < 2 * least_width &&
                                           box.bottom - box.top < 2 * least_height));
    }
    assert_int_equal(covered, width * height);
    return leaves;
}

TEST(every_size_is_cut_into_leaves_that_are_neither_too_small_nor_too_big) {
    seed_random(1);
    for (int i = 0; i < 25 * 25 * 25; i++) {
        split_and_check(i % 25, i / 25 % 25, 1 + i / 625 % 5, 1 + i / 3125);
    }
}

TEST(a_thin_strip_is_cut_only_along_its_length) {
    for (uint32_t seed = 0; seed < 100; seed++) {
        seed_random(seed);
        assert_in_range(split_and_check(30, 1, 3, 3), 6, 10);
        assert_in_range(split_and_check(1, 30, 3, 3), 6, 10);
        assert_int_equal(split_and_check(5, 5, 3, 3), 1);
    }
}

TEST(a_huge_area_stops_when_the_array_is_full) {
    assert_int_equal(split_and_check(30000, 1, 1, 1), (MAX_PARTS + 1) / 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_size_is_cut_into_leaves_that_are_neither_too_small_nor_too_big),
        cmocka_unit_test(a_thin_strip_is_cut_only_along_its_length),
        cmocka_unit_test(a_huge_area_stops_when_the_array_is_full),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
