#include "gen/plan.h"

#include "gen/builder.h"
#include "gen/dice.h"
#include "gen/stages.h"

#define ROOMS_FITTED_AT_ONCE 16

enum {
    STAGE_LAY_OUT,
    STAGE_ROUTE,
    STAGE_LOCKS,
    STAGE_PACING = STAGE_LOCKS + MAX_LOCKS,
    STAGE_FIT,
    STAGE_PORTS = STAGE_FIT + MAX_ROOMS / ROOMS_FITTED_AT_ONCE,
    STAGE_FIXTURES,
};
_Static_assert(STAGE_FIXTURES + 1 == PLAN_STAGES, "PLAN_STAGES is out of date");

void plan_start(FloorPlan *plan, uint32_t run_seed, RunMode mode, int floor) {
    ZERO(*plan);
    plan->seed = hash_place(run_seed, floor, (int)mode);
    plan->number = (uint16_t)floor;
    plan->spec = floor_spec(mode, floor);
}

void plan_advance(FloorPlan *plan) {
    const int stage = plan->stage++;
    dice_seed(plan->seed, DICE_STAGE, stage);
    if (stage == STAGE_LAY_OUT) {
        builders[plan->spec.builder].lay_out(plan);
    } else if (stage == STAGE_ROUTE) {
        route_find(plan);
    } else if (stage < STAGE_PACING) {
        locks_add(plan, stage - STAGE_LOCKS);
    } else if (stage == STAGE_PACING) {
        pacing_apply(plan);
    } else if (stage < STAGE_PORTS) {
        fit_templates(plan, (stage - STAGE_FIT) * ROOMS_FITTED_AT_ONCE, ROOMS_FITTED_AT_ONCE);
    } else if (stage == STAGE_PORTS) {
        ports_open(plan);
    } else {
        fixtures_gather(plan);
    }
}

void plan_make(FloorPlan *plan, uint32_t run_seed, RunMode mode, int floor) {
    plan_start(plan, run_seed, mode, floor);
    while (plan->stage < PLAN_STAGES) {
        plan_advance(plan);
    }
}
