// What sets each builder's floors apart.
#include "game/gen/sketch/sketch.h"
#include "tests/game/gen/plans.h"

#define SEEDS 100

static FloorPlan copy;

static int find_room(const FloorPlan *plan, Role role) {
    int room = 0;
    while (plan->rooms[room].role != role) {
        room++;
    }
    return room;
}

// True if the exit can be reached without going through a room.
static bool can_avoid(const FloorPlan *plan, int room) {
    copy = *plan;
    copy.link_count = 0;
    for (int i = 0; i < plan->link_count; i++) {
        if (plan->links[i].from != room && plan->links[i].to != room) {
            copy.links[copy.link_count++] = plan->links[i];
        }
    }
    uint8_t steps[MAX_ROOMS];
    graph_steps(&copy, plan->entrance_room, WALK_FORWARD | WALK_THROUGH_GATES, steps);
    return steps[plan->exit_room] != UNREACHED;
}

static int shops, pits, spike_floors;

static void descends_from_corner_to_corner(const FloorPlan *plan) {
    const Room *entrance = &plan->rooms[plan->entrance_room];
    const Room *exit = &plan->rooms[plan->exit_room];
    REQUIRE(entrance->y == 0 && entrance->x % (plan->spec.columns - 1) == 0);
    REQUIRE(exit->y == plan->spec.rows - 1 && exit->x % (plan->spec.columns - 1) == 0);
    for (int step = 1; step < plan->path_length; step++) {
        REQUIRE(layout_shared_wall(path_room(plan, step - 1), path_room(plan, step)).side !=
                SIDE_TOP);
    }
    REQUIRE(plan->rooms[find_room(plan, ROLE_LANDMARK)].on_path);
    REQUIRE(count_rooms(plan, ROLE_IDOL) == 1);
    shops += count_rooms(plan, ROLE_SHOP);
    if (count_rooms(plan, ROLE_SET_PIECE) > 0) {
        ++*(plan->rooms[find_room(plan, ROLE_SET_PIECE)].rows > 1 ? &pits : &spike_floors);
    }
}

TEST(a_solution_path_only_descends_and_passes_the_landmark) {
    const int floors = each_plan(SEEDS, BUILDER_PATH, descends_from_corner_to_corner);
    assert_in_range(shops, floors / 2, floors - 1);
    assert_true(pits > floors / 10 && spike_floors > floors / 10);
}

static int rings;

static void count_ring(const FloorPlan *plan) {
    rings += can_avoid(plan, plan->path[plan->path_length / 2]);
}

TEST(a_loop_has_another_way_round_its_middle) {
    const int floors = each_plan(SEEDS, BUILDER_LOOP, count_ring);
    assert_int_equal(rings, floors);
}

static void is_cut_in_two(const FloorPlan *plan) {
    const int landmark = find_room(plan, ROLE_LANDMARK);
    const int chasm = plan->rooms[landmark].x * CELL_WIDTH;
    REQUIRE((plan->entrance_x < chasm) != (plan->exit_x < chasm));
    REQUIRE(!can_avoid(plan, landmark));
}

TEST(the_chasm_lies_between_entrance_and_exit) {
    each_plan(SEEDS, BUILDER_LANDMARK, is_cut_in_two);
}

// How many pairs of dug cells lie side by side, unjoined, when the builder is done.
static int count_clumps(uint32_t seed, int floor, BuilderKind builder) {
    plan_start(&copy, seed, floor_id(RUN_CAMPAIGN, floor));
    assert_int_equal(copy.spec.builder, builder);
    plan_advance(&copy);
    int clumps = 0;
    for (int i = 0; i < copy.spec.columns * copy.spec.rows; i++) {
        const Site site = {i % copy.spec.columns, i / copy.spec.columns};
        for (Side side = 0; side < SIDE_COUNT && sketch_is_spare(&copy, site); side++) {
            clumps += sketch_is_dug(&copy, site_beside(site, side)) &&
                      !(sketch_joins(&copy, site) >> side & 1);
        }
    }
    return clumps;
}

TEST(growth_makes_clumps_and_halls_only_makes_none) {
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        assert_true(count_clumps(seed, 12, BUILDER_GROWTH) > 20);
        assert_int_equal(count_clumps(seed, 13, BUILDER_HALLS), 0);
    }
}

static int drops, hall_cells, room_cells;

static void count_drops_and_tunnels(const FloorPlan *plan) {
    for (int i = 0; i < plan->link_count; i++) {
        const Link link = plan->links[i];
        if (link.kind == LINK_ONWARD) {
            drops += layout_shared_wall(&plan->rooms[link.from], &plan->rooms[link.to]).side ==
                     SIDE_BOTTOM;
        }
    }
    for (int i = 0; i < plan->room_count; i++) {
        const Room *room = &plan->rooms[i];
        *(room->role == ROLE_HALL ? &hall_cells : &room_cells) += room->columns * room->rows;
    }
}

TEST(scattered_rooms_have_few_tunnels_and_some_onward_drops) {
    const int floors = each_plan(SEEDS, BUILDER_SCATTER, count_drops_and_tunnels);
    assert_true(drops > floors);
    assert_true(hall_cells * 6 < room_cells);
}

static int big_cells[MAX_PLACES], all_cells[MAX_PLACES], odd_lengths;

static void measure(const FloorPlan *plan) {
    int seconds = 0;
    for (int i = 0; i < plan->room_count; i++) {
        const Room *room = &plan->rooms[i];
        const bool sketched = sketch_is_dug(plan, (Site){room->x, room->y}); // not added to fill
        all_cells[plan_place] += sketched ? room->columns * room->rows : 0;
        big_cells[plan_place] += room_is_one_cell(room) ? 0 : room->columns * room->rows;
        seconds += room->on_path ? pacing_seconds(room) : 0;
    }
    odd_lengths += seconds < 60 || seconds > 180;
}

TEST(floors_take_one_to_three_minutes_and_about_half_of_each_is_big_rooms) {
    const int floors = each_plan(SEEDS, ANY_BUILDER, measure);
    assert_true(odd_lengths < floors / 100);
    for (int floor = 0; floor < floor_list_of_campaign().count; floor++) {
        const BuilderKind builder = floor_spec(floor_list_pick((uint32_t)floor)).builder;
        if (builder != BUILDER_ARENA && builder != BUILDER_HALLS) {
            assert_in_range(100 * big_cells[floor] / all_cells[floor], 45, 80);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_solution_path_only_descends_and_passes_the_landmark),
        cmocka_unit_test(a_loop_has_another_way_round_its_middle),
        cmocka_unit_test(the_chasm_lies_between_entrance_and_exit),
        cmocka_unit_test(growth_makes_clumps_and_halls_only_makes_none),
        cmocka_unit_test(scattered_rooms_have_few_tunnels_and_some_onward_drops),
        cmocka_unit_test(floors_take_one_to_three_minutes_and_about_half_of_each_is_big_rooms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
