#include "content/define.h"
#include "game/sim/floor/clock.h"

// A clock is never under CLOCK_LEAST_TICKS, so it takes a long floor for the cut to be felt.
static bool suits(const FloorPlan *plan) {
    return clock_usual_ticks(plan) >= CLOCK_LEAST_TICKS + 30 * TICKS_PER_SECOND;
}

DEFINE_FLOOR_EVENT(SHORT_CLOCK) = {
    .text = {.name = "SHORT CLOCK", .entry = "IT IS LATER THAN YOU THINK."},
    .rules = {.suits = suits, .clock_cut_percent = 40},
};
