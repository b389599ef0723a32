#include "engine/world/lift.h"

#define WARNING_TICKS 24

typedef struct {
    int home_ticks, away_ticks; // the waits
    int out_px, back_px;        // the speeds; each divides TILE_PX
} Timing;

static const Timing timings[] = {
    [LIFT_DECK] = {.home_ticks = 40, .away_ticks = 40, .out_px = 1, .back_px = 1},
    [LIFT_CRUSHER] = {.home_ticks = 110, .away_ticks = 20, .out_px = 4, .back_px = 1},
};

// Pixels from home, `time` ticks into the cycle.
static int distance_at(const Timing *timing, int length_px, int time) {
    const int out = (time - timing->home_ticks) * timing->out_px;
    const int turn = timing->home_ticks + length_px / timing->out_px + timing->away_ticks;
    const int back = length_px - (time - turn) * timing->back_px;
    return int_clamp(int_min(out, back), 0, length_px);
}

LiftPose lift_pose(const Lift *lift, uint32_t tick) {
    const Timing *timing = &timings[lift->kind];
    const int length_px = int_abs(lift->travel_x + lift->travel_y) * TILE_PX;
    const int period = timing->home_ticks + timing->away_ticks + length_px / timing->out_px +
                       length_px / timing->back_px;
    // Neighbours run a little apart, which makes a row of crushers ripple.
    const int time = (int)((tick + lift->x * 9U) % (uint32_t)period);
    const int now = distance_at(timing, length_px, time);
    const int moved = now - distance_at(timing, length_px, time == 0 ? period - 1 : time - 1);

    const Fixed step_x = FIXED(int_sign(lift->travel_x));
    const Fixed step_y = FIXED(int_sign(lift->travel_y));
    const Fixed left = tile_start(lift->x) + now * step_x;
    const Fixed top = tile_start(lift->y) + now * step_y;
    const bool crusher = lift->kind == LIFT_CRUSHER;
    return (LiftPose){
        .box = {left, top, left + tile_start(lift->width),
                top + (crusher ? TILE_SIZE : FIXED(LIFT_DECK_PX))},
        .dx = (int16_t)(moved * step_x),
        .dy = (int16_t)(moved * step_y),
        .kind = lift->kind,
        .warning =
            crusher && time <= timing->home_ticks && time > timing->home_ticks - WARNING_TICKS,
        .arrived = moved > 0 && now == length_px,
    };
}

Box lift_range(const Lift *lift) {
    return (Box){lift->x + int_min(lift->travel_x, 0), lift->y + int_min(lift->travel_y, 0),
                 lift->x + lift->width + int_max(lift->travel_x, 0),
                 lift->y + 1 + int_max(lift->travel_y, 0)};
}
