// What every builder promises. PLUMMET_PLANS sets how many plans are checked.
#include "content.h"
#include "engine/rng.h"
#include "ffi/random.h"
#include "game/chapter.h"
#include "game/gen/sketch/sketch.h"
#include "game/sim/game.h"
#include "tests/game/gen/plans.h"

#define DEFAULT_PLANS 6000
#define GENERATED_FLOORS 19
#define MAX_DRAWS_IN_A_STAGE 1000

// These take the place of ffi/random.c, to count the draws since the dice were seeded.
static Rng generator;
static int draws, most_draws;

void seed_random(uint32_t seed) {
    generator.state = seed;
    draws = 0;
}

int32_t random_range(int32_t min, int32_t max) {
    most_draws = int_max(most_draws, ++draws);
    REQUIRE(draws <= MAX_DRAWS_IN_A_STAGE);
    return rng_range(&generator, min, max);
}

static void rooms_tile_the_grid(const FloorPlan *plan) {
    int cells = 0;
    for (int i = 0; i < plan->room_count; i++) {
        const Room *room = &plan->rooms[i];
        REQUIRE(room->template != 0);
        REQUIRE(room->x + room->columns <= plan->spec.columns);
        REQUIRE(room->y + room->rows <= plan->spec.rows);
        for (int j = 0; j < room->columns * room->rows; j++, cells++) {
            REQUIRE(plan_room_at(plan, room->x + j % room->columns, room->y + j / room->columns) ==
                    i);
        }
    }
    for (int i = 0; i < plan->spec.columns * plan->spec.rows; i++) {
        cells -= plan_room_at(plan, i % plan->spec.columns, i / plan->spec.columns) != NO_ROOM;
    }
    REQUIRE(cells == 0);
}

static bool opens_only_to_sealed(const FloorPlan *plan, const Room *room) {
    for (PortSet ports = room->open; ports; ports &= ports - 1) {
        const Site next = site_beside((Site){room->x, room->y}, (Side)(__builtin_ctz(ports) / 2));
        if (!plan->rooms[plan_room_at(plan, next.x, next.y)].sealed) {
            return false;
        }
    }
    return true;
}

static void every_room_is_on_a_way_through(const FloorPlan *plan) {
    for (int i = 0; i < plan->link_count; i++) {
        const Link link = plan->links[i];
        const Room *from = &plan->rooms[link.from];
        const SharedWall wall = layout_shared_wall(from, &plan->rooms[link.to]);
        REQUIRE(layout_passable_lanes(plan, link) & from->open >> wall.first_bit &
                plan->rooms[link.to].open >> wall.other_bit);
    }
    uint8_t reached[MAX_ROOMS];
    uint8_t leads_out[MAX_ROOMS];
    graph_steps(plan, plan->entrance_room, WALK_FORWARD | WALK_THROUGH_GATES, reached);
    graph_steps(plan, plan->exit_room, WALK_BACKWARD | WALK_THROUGH_GATES, leads_out);
    for (int i = 0; i < plan->room_count; i++) {
        const Room *room = &plan->rooms[i];
        REQUIRE(room->sealed ? room->last_link == 0 && room->spot == TILE_AIR &&
                                   opens_only_to_sealed(plan, room)
                             : reached[i] != UNREACHED && leads_out[i] != UNREACHED);
    }
    REQUIRE(plan->entrance_room != plan->exit_room);
    REQUIRE(plan->rooms[plan->exit_room].spot == TILE_EXIT);
}

static void checkpoints_are_spaced(const FloorPlan *plan) {
    int seconds = 0;
    for (int step = 1; step < plan->path_length; step++) {
        const Room *room = path_room(plan, step);
        seconds += pacing_seconds(path_room(plan, step - 1));
        REQUIRE(seconds <= 60);
        if (room->spot == TILE_CHECKPOINT) {
            REQUIRE(seconds >= 30 && !role_is_challenge(room->role));
            seconds = 0;
        }
    }
}

static int chunks_apart(int a, int b, int margin, int size) {
    return int_abs(int_clamp(a, margin, size - 1 - margin) / CHUNK_SIDE -
                   int_clamp(b, margin, size - 1 - margin) / CHUNK_SIDE);
}

static void holds_the_contract(const FloorPlan *plan) {
    rooms_tile_the_grid(plan);
    every_room_is_on_a_way_through(plan);
    checkpoints_are_spaced(plan);
    REQUIRE(count_rooms(plan, ROLE_LANDMARK) == 1);
    REQUIRE(count_rooms(plan, ROLE_SPECIAL) >= 1);
    REQUIRE(2 * (plan->exit_y - plan->entrance_y) >= plan->height);
    // From the second chapter on, any route leaves its first chunk far enough to drop it.
    REQUIRE(plan->spec.chapter == CHAPTER_MINES ||
            chunks_apart(plan->entrance_x, plan->exit_x, ANCHOR_MARGIN_X, plan->width) >= 3 ||
            chunks_apart(plan->entrance_y, plan->exit_y, ANCHOR_MARGIN_Y, plan->height) >= 3);
}

TEST(every_plan_holds_the_contract_within_a_fixed_number_of_draws) {
    const int plans = (int)testing_number("PLUMMET_PLANS", DEFAULT_PLANS);
    const int seeds = (plans + GENERATED_FLOORS - 1) / GENERATED_FLOORS;
    const int made = each_plan(seeds, ANY_BUILDER, holds_the_contract);
    assert_true(made >= plans && most_draws > 0);
    print_message("plans=%d most_draws_in_a_stage=%d\n", made, most_draws);
}

// Another chapter's rooms have other sizes and ports, and on a small floor many do not fit at all.
TEST(each_builder_copes_with_any_chapters_rooms_and_any_size_of_floor) {
    static FloorPlan plan;
    Rng rng = {7};
    plan_floor = floor_id(RUN_CAMPAIGN, 2);
    for (plan_seed = 0; plan_seed < 7000; plan_seed++) {
        plan_start(&plan, plan_seed, plan_floor);
        plan.spec.builder = (uint8_t)(BUILDER_PATH + plan_seed % (BUILDER_CAVES - BUILDER_PATH));
        plan.spec.chapter = (Chapter)content_at(chapter_order, rng_range(&rng, 0, chapter_count));
        plan.spec.columns = (uint8_t)rng_range(&rng, SKETCH_LEAST_COLUMNS, SKETCH_COLUMNS + 1);
        const int most_rows = int_min(SKETCH_ROWS, SKETCH_MOST_CELLS / plan.spec.columns);
        plan.spec.rows = (uint8_t)rng_range(&rng, SKETCH_LEAST_ROWS, most_rows + 1);
        plan.spec.locks = (uint8_t)rng_range(&rng, 0, MAX_LOCKS + 1);
        while (plan.stage < PLAN_STAGES) {
            plan_advance(&plan);
        }
        rooms_tile_the_grid(&plan);
        every_room_is_on_a_way_through(&plan);
    }
}

TEST(the_campaign_grows_by_chapter_and_has_three_arenas) {
    assert_int_equal(floor_count(RUN_CAMPAIGN, USUAL_BRANCH), CAMPAIGN_FLOORS);
    FloorSpec last = floor_spec(floor_id(RUN_CAMPAIGN, 1));
    int arenas = 0;
    for (int floor = 2; floor <= CAMPAIGN_FLOORS; floor++) {
        const FloorSpec spec = floor_spec(floor_id(RUN_CAMPAIGN, floor));
        if (spec.builder == BUILDER_ARENA) {
            assert_int_equal(spec.chapter, last.chapter);
            arenas++;
            continue;
        }
        const int growth = spec.columns * spec.rows - last.columns * last.rows;
        assert_true(growth >= (spec.chapter == last.chapter ? 0 : 1));
        last = spec;
    }
    assert_int_equal(arenas, 3);
    assert_int_equal(last.chapter, CHAPTER_FOUNDRY);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_plan_holds_the_contract_within_a_fixed_number_of_draws),
        cmocka_unit_test(each_builder_copes_with_any_chapters_rooms_and_any_size_of_floor),
        cmocka_unit_test(the_campaign_grows_by_chapter_and_has_three_arenas),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
