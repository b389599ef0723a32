// Floors are full, show the way, tempt, and have no landmark twice.
#include "game/gen/layout.h"
#include "tests/game/gen/plans.h"
#include "tools/audit/whole_floor.h"
#include "tools/survey/blank_rock.h"

static long blank_tiles[MAX_CHAPTERS], all_tiles[MAX_CHAPTERS];

static void count_blank_rock(const FloorPlan *plan) {
    g_autofree WholeFloor *floor = whole_floor_make(plan_seed, plan_floor);
    blank_tiles[plan->spec.chapter] += blank_rock_count(floor);
    all_tiles[plan->spec.chapter] += floor->width * floor->height;
}

TEST(a_tenth_of_a_chapter_at_most_is_blank_rock) {
    each_plan(10, ANY_BUILDER, count_blank_rock);
    for (int i = 0; i < MAX_CHAPTERS; i++) {
        assert_true(10 * blank_tiles[i] <= all_tiles[i]);
    }
}

static void has_a_room_behind_every_wall(const FloorPlan *plan) {
    for (int i = 0; i < plan->spec.columns * plan->spec.rows; i++) {
        const int x = i % plan->spec.columns;
        const int room = plan_room_at(plan, x, i / plan->spec.columns);
        if (room != NO_ROOM && !plan->rooms[room].sealed) {
            REQUIRE(x == 0 || plan_room_at(plan, x - 1, i / plan->spec.columns) != NO_ROOM);
            REQUIRE(x + 1 == plan->spec.columns ||
                    plan_room_at(plan, x + 1, i / plan->spec.columns) != NO_ROOM);
        }
    }
}

TEST(there_is_a_room_on_the_other_side_of_every_wall) {
    each_plan(20, ANY_BUILDER, has_a_room_behind_every_wall);
}

// The first is for one seed, over all of its branches.
static bool in_run[MAX_DESIGNS], in_any_run[MAX_CHAPTERS][MAX_DESIGNS];

static void has_a_fresh_landmark(const FloorPlan *plan) {
    if (plan->number == 1) {
        ZERO(in_run);
    }
    const int design = plan->sketch.landmark.design;
    REQUIRE(!in_run[design]);
    in_run[design] = in_any_run[plan->spec.chapter][design] = true;
}

TEST(each_chapter_has_five_landmarks_and_no_run_has_one_twice) {
    each_plan(40, ANY_BUILDER, has_a_fresh_landmark);
    EACH_CAMPAIGN_FLOOR (floor) {
        int count = 0;
        for (int design = 0; design < MAX_DESIGNS; design++) {
            count += in_any_run[floor_spec(*floor).chapter][design];
        }
        assert_true(count >= 5);
    }
}

TEST(at_least_three_chapters_are_taller_than_they_are_wide) {
    unsigned chapters = 0;
    unsigned wide = 0;
    for (int floor = 1; floor <= CAMPAIGN_FLOORS; floor++) {
        const FloorSpec spec = floor_spec(floor_id(RUN_CAMPAIGN, floor));
        chapters |= 1U << spec.chapter;
        if (spec.builder != BUILDER_ARENA && spec.rows * CELL_HEIGHT <= spec.columns * CELL_WIDTH) {
            wide |= 1U << spec.chapter;
        }
    }
    assert_true(__builtin_popcount(chapters & ~wide) >= 3);
}

static void signposts_point_on(const FloorPlan *plan) {
    int count = 0;
    for (int step = 0; step + 1 < plan->path_length; step++) {
        const Room *room = path_room(plan, step);
        if (room->spot == TILE_SIGNPOST) {
            const Pointing way =
                plan_signpost_at(plan, room->x * CELL_WIDTH, room->y * CELL_HEIGHT);
            const Side side = layout_shared_wall(room, path_room(plan, step + 1)).side;
            REQUIRE((side < SIDE_LEFT ? way.dy : way.dx) == (side % 2 ? 1 : -1));
            count++;
        }
    }
    REQUIRE(count > 0);
}

TEST(every_floor_has_signposts_and_each_points_to_the_next_room) {
    each_plan(20, ANY_BUILDER, signposts_point_on);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tenth_of_a_chapter_at_most_is_blank_rock),
        cmocka_unit_test(there_is_a_room_on_the_other_side_of_every_wall),
        cmocka_unit_test(each_chapter_has_five_landmarks_and_no_run_has_one_twice),
        cmocka_unit_test(at_least_three_chapters_are_taller_than_they_are_wide),
        cmocka_unit_test(every_floor_has_signposts_and_each_points_to_the_next_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
