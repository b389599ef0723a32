#include "game/gen/plan.h"

#include "game/gen/builder.h"
#include "game/gen/caves/caves.h"
#include "game/gen/dice.h"
#include "game/gen/stages.h"

enum {
    STAGE_LAY_OUT,
    STAGE_JOIN,
    STAGE_PLOTS,
    STAGE_SIDE_ROOMS,
    STAGE_MERGE = STAGE_SIDE_ROOMS + SIDE_ROOM_STAGES,
    STAGE_ROOMS,
    STAGE_ROUTE,
    STAGE_LOCKS,
    STAGE_PACING = STAGE_LOCKS + MAX_LOCKS,
    STAGE_FIT,
    STAGE_PORTS = STAGE_FIT + FIT_STAGES,
    STAGE_FIXTURES,
};
_Static_assert(STAGE_FIXTURES + 1 == PLAN_STAGES, "PLAN_STAGES is out of date");

void plan_start(FloorPlan *plan, uint32_t run_seed, FloorId floor) {
    ZERO(*plan);
    plan->seed = hash_place(run_seed, floor.number, (int)floor.mode);
    plan->run_seed = run_seed;
    plan->number = (uint16_t)floor.number;
    plan->spec = floor_spec(floor);
}

static void advance_sketch(FloorPlan *plan, int stage) {
    if (plan->sketch.plot_count == 0) {
        return;
    }
    if (stage == STAGE_PLOTS) {
        rooms_raise_plots(plan);
    } else if (stage < STAGE_MERGE) {
        side_rooms_add(plan, stage - STAGE_SIDE_ROOMS);
    } else if (stage == STAGE_MERGE) {
        merge_cells(plan);
    } else {
        rooms_from_sketch(plan);
    }
}

void plan_advance(FloorPlan *plan) {
    const int stage = plan->stage++;
    dice_seed(plan->seed, DICE_STAGE, stage);
    const Builder *builder = &builders[plan->spec.builder];
    if (stage == STAGE_LAY_OUT) {
        builder->lay_out(plan);
    } else if (plan->spec.builder == BUILDER_CAVES && stage < STAGE_FIXTURES) {
        caves_advance(plan, stage - (STAGE_FIXTURES - CAVES_STAGES));
    } else if (stage == STAGE_JOIN) {
        if (builder->join) {
            builder->join(plan);
        }
    } else if (stage < STAGE_ROUTE) {
        advance_sketch(plan, stage);
    } else if (stage == STAGE_ROUTE) {
        route_find(plan);
    } else if (stage < STAGE_PACING) {
        locks_add(plan, stage - STAGE_LOCKS);
    } else if (stage == STAGE_PACING) {
        fill_side_caves(plan);
        pacing_apply(plan);
        signposts_place(plan);
        fill_sealed_rooms(plan);
    } else if (stage < STAGE_PORTS) {
        fit_templates(plan, stage - STAGE_FIT);
    } else if (stage == STAGE_PORTS) {
        ports_open(plan);
    } else {
        fixtures_gather(plan);
    }
}

void plan_make(FloorPlan *plan, uint32_t run_seed, FloorId floor) {
    plan_start(plan, run_seed, floor);
    while (plan->stage < PLAN_STAGES) {
        plan_advance(plan);
    }
}
