// What the tests of plans share.
#pragma once

#include "game/gen/builder.h"
#include "game/gen/graph.h"
#include "game/gen/stages.h"
#include "tests/support/testing.h"
#include "tools/audit/floor_list.h"

#define CAMPAIGN_FLOORS 22

// Fails with the seed and floor of the plan that `each_plan` is on.
#define REQUIRE(condition)                                                                         \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fail_msg("seed=%08x floor=%d branch=%x: %s", plan_seed, plan_floor.number,             \
                     plan_floor.branch, #condition);                                               \
        }                                                                                          \
    } while (0)

static uint32_t plan_seed;
static FloorId plan_floor;
static int plan_place; // of that floor, in floor_list_of_campaign()
#define MAX_PLACES (MAX_CHAPTERS * CHAPTER_MAX_FLOORS)

#define ANY_BUILDER BUILDER_KIND_COUNT

// Visits the generated campaign floors that a builder makes, for seeds FFFFFFFF, 0, 1 and so
// on. Returns how many there were.
static inline int each_plan(int seeds, BuilderKind builder, void (*visit)(const FloorPlan *)) {
    static FloorPlan plan;
    int count = 0;
    for (int i = 0; i < seeds; i++) {
        plan_seed = (uint32_t)(i - 1);
        const FloorList floors = floor_list_of_campaign();
        for (plan_place = 0; plan_place < floors.count; plan_place++) {
            plan_floor = floors.list[plan_place];
            const BuilderKind kind = floor_spec(plan_floor).builder;
            if (kind != BUILDER_ARENA && (builder == ANY_BUILDER || builder == kind)) {
                plan_make(&plan, plan_seed, plan_floor);
                visit(&plan);
                count++;
            }
        }
    }
    assert_true(count > 0);
    return count;
}

static inline int count_rooms(const FloorPlan *plan, Role role) {
    int count = 0;
    for (int i = 0; i < plan->room_count; i++) {
        count += plan->rooms[i].role == role;
    }
    return count;
}

static inline const Room *path_room(const FloorPlan *plan, int step) {
    return &plan->rooms[plan->path[step]];
}
