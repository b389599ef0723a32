// A camera for a side view. It leads a runner, eases after a jump or a fall, and shakes. Whatever
// it does, it keeps one box in view (`must_show_px`) and stays inside another (`limit_px`).
//
// It is plain state: keep it with the rest and step it in update(), so that it rolls back.
//
//     const CameraTarget target = {.x_px = x, .y_px = y, .speed_x = body.vx,
//                                  .must_show_px = {x - 64, y - 48, x + 64, y + 48},
//                                  .limit_px = {0, 0, level_width, level_height}};
//     camera_follow(&camera, &target);                       // in update()
//     const Box view = camera_view(&camera, 480, 270, tick); // in render()
#pragma once

#include "engine/box.h"
#include "engine/fixed.h"

#define CAMERA_EASE_TICKS 10      // each tick makes up one part in this many of the lag
#define CAMERA_MAX_LOOK FIXED(62) // the farthest that the view strays up or down

typedef struct {
    int x_px, y_px;
    Fixed speed_x;    // the view moves ahead of this
    Fixed look_y;     // how far below the target to centre the view
    Box must_show_px; // all of this that is within the limit is shown, if it fits
    Box limit_px;     // nothing outside this is shown
} CameraTarget;

// The centre is kept as an offset from a whole-pixel focus. A runner then holds still on the
// screen, where two rounded positions would jitter against each other.
typedef struct {
    int32_t focus_x_px, focus_y_px;
    Fixed lead_x;       // ahead of a runner
    Fixed lag_x, lag_y; // behind a focus that has moved, or toward where it looks
    Box must_show_px, limit_px;
    int32_t shake_ticks;
} Camera;

// Call one of these on each tick. A cut goes straight to the target, and is how a camera starts.
void camera_follow(Camera *camera, const CameraTarget *target);
void camera_cut(Camera *camera, const CameraTarget *target);

// Shakes it for up to `ticks`, and less the farther it is from the point. Longer is also harder.
void camera_shake(Camera *camera, int x_px, int y_px, int ticks);

// The pixels in view: this many, or fewer if the limit is smaller. `tick` drives the shake.
Box camera_view(const Camera *camera, int width_px, int height_px, uint32_t tick);
