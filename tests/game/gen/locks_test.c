#include "game/gen/layout.h"
#include "tests/game/gen/plans.h"

#define SEEDS 300

static FloorPlan opened;

static int find_key(const FloorPlan *plan, int gate_tile) {
    for (int i = 0; i < plan->room_count; i++) {
        if (plan->rooms[i].spot == TILE_SLOT_KEY_1 + gate_tile - TILE_GATE_1) {
            return i;
        }
    }
    return NO_ROOM;
}

// The one gate that can be reached, or NULL.
static Link *next_gate(const uint8_t *reached) {
    Link *gate = NULL;
    for (Link *link = opened.links; link < opened.links + opened.link_count; link++) {
        if (link->gate && link->gate != TILE_CRACKED &&
            (reached[link->from] != UNREACHED || reached[link->to] != UNREACHED)) {
            REQUIRE(gate == NULL);
            gate = link;
        }
    }
    return gate;
}

// Opens the gates in turn, and returns how many there were.
static int open_gates(const FloorPlan *plan) {
    opened = *plan;
    for (int count = 0;; count++) {
        uint8_t reached[MAX_ROOMS];
        graph_steps(&opened, plan->entrance_room, WALK_FORWARD, reached);
        Link *gate = next_gate(reached);
        REQUIRE((gate == NULL) == (reached[plan->exit_room] != UNREACHED));
        if (!gate) {
            return count;
        }
        const int key = find_key(plan, gate->gate);
        REQUIRE(key != NO_ROOM && !plan->rooms[key].on_path);
        uint8_t leads_to_key[MAX_ROOMS];
        graph_steps(&opened, key, WALK_BACKWARD, leads_to_key);
        for (int i = 0; i < plan->room_count; i++) {
            REQUIRE(reached[i] == UNREACHED || leads_to_key[i] != UNREACHED);
        }
        gate->gate = 0;
    }
}

static int short_of_locks;

static void has_its_locks(const FloorPlan *plan) {
    const int gates = open_gates(plan);
    REQUIRE(gates >= int_min(2, plan->spec.locks) && gates <= plan->spec.locks);
    short_of_locks += gates < plan->spec.locks;
}

TEST(the_temple_has_its_gates_and_each_key_can_be_fetched_from_everywhere_before_it) {
    const int floors = each_plan(SEEDS, BUILDER_BSP, has_its_locks);
    assert_true(short_of_locks <= floors / 100);
}

// Loops and one-way drops are where a gate could be passed by, or its key left behind.
TEST(gates_are_safe_on_any_builders_floor) {
    static FloorPlan plan;
    int gates = 0;
    for (plan_seed = 0; plan_seed < 50; plan_seed++) {
        EACH_CAMPAIGN_FLOOR (floor) {
            plan_floor = *floor;
            plan_start(&plan, plan_seed, plan_floor);
            plan.spec.locks = MAX_LOCKS;
            while (plan.stage < PLAN_STAGES) {
                plan_advance(&plan);
            }
            gates += open_gates(&plan);
        }
    }
    assert_true(gates > 50 * CAMPAIGN_FLOORS);
}

static void zones_meet_only_at_gates(const FloorPlan *plan) {
    int openings = 0;
    for (int a = 0; a < plan->room_count; a++) {
        for (int b = 0; b < a; b++) {
            const SharedWall wall = layout_shared_wall(&plan->rooms[a], &plan->rooms[b]);
            if (plan->rooms[a].zone != plan->rooms[b].zone) {
                openings += __builtin_popcount(plan->rooms[a].open >> wall.first_bit & wall.lanes);
            }
        }
    }
    for (int i = 0; i < plan->link_count; i++) {
        openings -= plan->links[i].gate != 0;
    }
    REQUIRE(openings == 0);
}

TEST(no_short_cut_goes_round_a_gate_or_into_a_secret_room) {
    each_plan(20, ANY_BUILDER, zones_meet_only_at_gates);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_temple_has_its_gates_and_each_key_can_be_fetched_from_everywhere_before_it),
        cmocka_unit_test(gates_are_safe_on_any_builders_floor),
        cmocka_unit_test(no_short_cut_goes_round_a_gate_or_into_a_secret_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
