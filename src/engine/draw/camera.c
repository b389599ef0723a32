#include "engine/draw/camera.h"

#include "engine/hash.h"

#define MAX_LEAD FIXED(36)
#define RUN_PER_LEAD 3 // pixels run for each pixel of lead
#define MAX_LAG_X FIXED(48)
#define MAX_STEP_PX 8 // a target that moves farther across in a tick is eased after, not tracked

#define SHAKE_RANGE_PX 400
#define SHAKE_TICKS_PER_PX 4

static void take_target(Camera *camera, const CameraTarget *target) {
    camera->focus_x_px = target->x_px;
    camera->focus_y_px = target->y_px;
    camera->must_show_px = target->must_show_px;
    camera->limit_px = target->limit_px;
    camera->shake_ticks = int_max(camera->shake_ticks - 1, 0);
}

void camera_cut(Camera *camera, const CameraTarget *target) {
    camera->lead_x = camera->lag_x = camera->lag_y = 0;
    take_target(camera, target);
}

void camera_follow(Camera *camera, const CameraTarget *target) {
    const int dx_px = target->x_px - camera->focus_x_px;
    const int jump_px = int_abs(dx_px) > MAX_STEP_PX ? dx_px : 0;
    const Fixed lag_x = int_clamp(camera->lag_x - FIXED(jump_px), -MAX_LAG_X, MAX_LAG_X);
    const Fixed lag_y = camera->lag_y - FIXED(target->y_px - camera->focus_y_px);
    camera->lag_x = lag_x - lag_x / CAMERA_EASE_TICKS;
    camera->lag_y = int_clamp(lag_y + (target->look_y - lag_y) / CAMERA_EASE_TICKS,
                              -CAMERA_MAX_LOOK, CAMERA_MAX_LOOK);
    // The lead builds with distance run, so turning on the spot moves nothing.
    camera->lead_x =
        int_clamp(camera->lead_x + target->speed_x / RUN_PER_LEAD, -MAX_LEAD, MAX_LEAD);
    take_target(camera, target);
}

void camera_shake(Camera *camera, int x_px, int y_px, int ticks) {
    const int distance =
        int_max(int_abs(x_px - camera->focus_x_px), int_abs(y_px - camera->focus_y_px));
    const int felt = ticks * (SHAKE_RANGE_PX - distance) / SHAKE_RANGE_PX;
    camera->shake_ticks = int_max(camera->shake_ticks, felt);
}

// Slides a view as little as it can to hold what must be shown, and then to keep within the limit.
static Box clamped(Box view, const Camera *camera) {
    const Box needed = camera->must_show_px;
    const Box limit = camera->limit_px;
    const int width = view.right - view.left;
    const int height = view.bottom - view.top;
    int left = int_min(int_max(view.left, needed.right - width), needed.left);
    int top = int_min(int_max(view.top, needed.bottom - height), needed.top);
    left = int_clamp(left, limit.left, limit.right - width);
    top = int_clamp(top, limit.top, limit.bottom - height);
    return (Box){left, top, left + width, top + height};
}

// Mostly up and down, turning every other tick.
static Box shaken(Box view, const Camera *camera, uint32_t tick) {
    const int reach = (camera->shake_ticks + SHAKE_TICKS_PER_PX - 1) / SHAKE_TICKS_PER_PX;
    const int dx = ((int)(hash_mix(0, tick / 2) % 3) - 1) * reach / 2;
    const int dy = tick / 2 % 2 ? reach : -reach;
    return (Box){view.left + dx, view.top + dy, view.right + dx, view.bottom + dy};
}

Box camera_view(const Camera *camera, int width_px, int height_px, uint32_t tick) {
    const Box limit = camera->limit_px;
    const int width = int_min(width_px, limit.right - limit.left);
    const int height = int_min(height_px, limit.bottom - limit.top);
    const int left = camera->focus_x_px + (camera->lead_x + camera->lag_x) / FIXED(1) - width / 2;
    const int top = camera->focus_y_px + camera->lag_y / FIXED(1) - height / 2;
    // Clamped before the shake too, or a camera pressed against its limit would feel none.
    const Box still = clamped((Box){left, top, left + width, top + height}, camera);
    return clamped(shaken(still, camera, tick), camera);
}
