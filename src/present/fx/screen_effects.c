#include "present/fx/screen_effects.h"

#include "present/world/light.h"

#define FLASH_TICKS 3
#define IRIS_RADIUS_PX 560 // from one corner of a view to the other
#define IRIS_OPEN_TICKS 26
#define IRIS_CLOSE_TICKS 32

// Half the width of a circle, this far from its middle; 0 beyond it.
static int half_chord(int radius, int offset) {
    int half = 0;
    for (int bit = 512; bit; bit /= 2) {
        half += (half + bit) * (half + bit) + offset * offset <= radius * radius ? bit : 0;
    }
    return half;
}

// Fills one strip of the window, but for where it is within `eighths` of a light's radius.
static void cover_strip(Canvas *canvas, const Light *lights, int count, int eighths, Box strip) {
    int16_t halves[MAX_LIGHTS];
    for (int i = 0; i < count; i++) {
        const int half = half_chord(lights[i].radius_px * eighths / 8,
                                    (strip.top + strip.bottom) / 2 - lights[i].y_px);
        halves[i] = (int16_t)(half ? half + lights[i].half_length_px : 0);
    }
    for (int x = strip.left; x < strip.right;) {
        // The leftmost lit span that is not yet passed.
        int from = strip.right;
        int to = strip.right;
        for (int i = 0; i < count; i++) {
            if (halves[i] && lights[i].x_px + halves[i] > x && lights[i].x_px - halves[i] < from) {
                from = lights[i].x_px - halves[i];
                to = lights[i].x_px + halves[i];
            }
        }
        canvas_fill(canvas, (Box){x, strip.top, from, strip.bottom});
        x = to;
    }
}

static void cover(Canvas *canvas, const Light *lights, int count, int eighths, int strip_px) {
    const Box box = canvas->window.box;
    for (int y = box.top / strip_px * strip_px; y < box.bottom; y += strip_px) {
        cover_strip(canvas, lights, count, eighths, (Box){box.left, y, box.right, y + strip_px});
    }
}

// The dither is fixed to the screen, so each thicker layer only adds to the last.
void screen_effects_draw_darkness(Canvas *canvas, const Scene *scene, const Pane *pane) {
    if (!light_is_scarce(scene->game)) {
        return;
    }
    const bool coarse = scene_is_split(scene);
    for (int eighths = coarse ? 7 : 6; eighths <= 8; eighths++) {
        canvas->tint = tint_dithered(TINT_BLACK, eighths == 8 ? 15 : eighths == 7 ? 12 : 8);
        cover(canvas, pane->lights, pane->light_count, eighths, coarse ? 8 : 4);
    }
}

void screen_effects_draw_flash(Canvas *canvas, const Scene *scene, const Pane *pane) {
    const Burst *blast = bursts_find(&scene->fx->bursts,
                                     (BurstQuery){.kind = BURST_FIREBALL,
                                                  .within_px = pane->window.box,
                                                  .since_tick = scene->fx->tick + 1 - FLASH_TICKS});
    if (blast && scene_allows(scene, OPTION_FLASHES)) {
        canvas->tint = tint_dithered(TINT(0xE8B070), scene->fx->tick == blast->born_tick ? 2 : 1);
        canvas_fill(canvas, pane->window.box);
    }
}

void screen_effects_draw_iris(Canvas *canvas, const Scene *scene, const Pane *pane) {
    const Game *game = scene->game;
    const bool closing = game->phase == PHASE_LEAVING;
    const bool opening = game->phase == PHASE_PLAYING && game->phase_ticks < IRIS_OPEN_TICKS;
    if (game->run.player_count == 0 || !(opening || closing)) {
        return;
    }
    const Camera *camera = scene_camera(scene, pane->owner);
    const int ticks = closing ? IRIS_CLOSE_TICKS : IRIS_OPEN_TICKS;
    const int part = closing ? int_max(ticks - game->phase_ticks, 0) : game->phase_ticks;
    const Light hole = {.x_px = (int16_t)camera->focus_x_px,
                        .y_px = (int16_t)camera->focus_y_px,
                        .radius_px =
                            (int16_t)(part + IRIS_RADIUS_PX * part * part / (ticks * ticks))};
    canvas->tint = TINT_INK;
    cover(canvas, &hole, 1, 8, scene_is_split(scene) ? 6 : 2);
}
