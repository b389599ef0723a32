#include "engine/rng.h"
#include "game/gen/builders/delaunay.h"
#include "tests/support/testing.h"

static Vertex points[MAX_VERTICES];
static int count;

static int64_t side_of(int a, int b, int p) {
    return (int64_t)(points[b].x - points[a].x) * (points[p].y - points[a].y) -
           (int64_t)(points[b].y - points[a].y) * (points[p].x - points[a].x);
}

static int64_t power_of(int a, int b, int p) {
    return (int64_t)(points[p].x - points[a].x) * (points[p].x - points[b].x) +
           (int64_t)(points[p].y - points[a].y) * (points[p].y - points[b].y);
}

typedef enum { EDGE_BARRED, EDGE_ALLOWED, EDGE_NEEDED } Verdict;

// By definition an edge needs a circle through its ends with no point inside. There is one
// unless some point on its left and some on its right see it under more than a half turn in all.
static Verdict judge(int a, int b) {
    Verdict verdict = EDGE_NEEDED;
    for (int p = 0; p < count; p++) {
        if (side_of(a, b, p) == 0 && power_of(a, b, p) < 0) {
            return EDGE_BARRED;
        }
        for (int q = 0; q < count && side_of(a, b, p) > 0; q++) {
            const int64_t slack =
                power_of(a, b, q) * side_of(a, b, p) - power_of(a, b, p) * side_of(a, b, q);
            if (side_of(a, b, q) < 0 && slack <= 0) {
                verdict = slack < 0 || verdict == EDGE_BARRED ? EDGE_BARRED : EDGE_ALLOWED;
            }
        }
    }
    return verdict;
}

static bool is_crossed(const uint32_t *neighbours, int a, int b) {
    for (int p = 0; p < count; p++) {
        for (int q = 0; q < p; q++) {
            if ((neighbours[p] >> q & 1) && side_of(a, b, p) * side_of(a, b, q) < 0 &&
                side_of(p, q, a) * side_of(p, q, b) < 0) {
                return true;
            }
        }
    }
    return false;
}

static void check(void) {
    uint32_t neighbours[MAX_VERTICES];
    delaunay_triangulate(points, count, neighbours);
    for (int a = 0; a < count; a++) {
        for (int b = 0; b < a; b++) {
            const bool present = neighbours[a] >> b & 1;
            assert_int_equal(present, neighbours[b] >> a & 1);
            // Of the chords of one circle, any will do that cross no other and leave no gap.
            const Verdict verdict = judge(a, b);
            assert_int_equal(present, verdict == EDGE_ALLOWED ? !is_crossed(neighbours, a, b)
                                                              : verdict == EDGE_NEEDED);
        }
    }
}

static void check_random(int width, int height) {
    Rng rng = {(uint64_t)width};
    for (int round = 0; round < 150; round++) {
        const int wanted = rng_range(&rng, 0, int_min(MAX_VERTICES, width * height) + 1);
        for (count = 0; count < wanted;) {
            Vertex *point = &points[count];
            point->x = (int16_t)rng_range(&rng, 0, width);
            point->y = (int16_t)rng_range(&rng, 0, height);
            int same = 0;
            while (points[same].x != point->x || points[same].y != point->y) {
                same++;
            }
            count += same == count;
        }
        check();
    }
}

TEST(scattered_points_match_brute_force) {
    check_random(216, 90);
    check_random(8192, 8192);
}

TEST(so_do_points_on_a_small_grid_which_share_lines_and_circles) {
    check_random(6, 6);
    check_random(3, 3);
    check_random(20, 2);
}

TEST(so_do_points_on_one_line) {
    check_random(40, 1);
    check_random(1, 40);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scattered_points_match_brute_force),
        cmocka_unit_test(so_do_points_on_a_small_grid_which_share_lines_and_circles),
        cmocka_unit_test(so_do_points_on_one_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
