#include "present/world/collapse.h"

#include "game/sim/floor/descent.h"

#define DUST TINT(0xB08860)
#define DUST_DITHER 6 // thin enough to play through
#define BILLOW_PX 32
#define BILLOW_DEPTH_PX 14
#define GRIT_COUNT 20
#define GRIT_REACH_PX (10 * TILE_PX)

// Its edge rolls, but never rises above the line where the harm starts.
static void draw_dust(Canvas *canvas, const Scene *scene, Box view, int edge) {
    canvas->tint = tint_dithered(DUST, DUST_DITHER);
    canvas_fill(canvas, (Box){view.left, view.top, view.right, int_max(edge, view.top)});
    for (int x = view.left - view.left % BILLOW_PX; x < view.right; x += BILLOW_PX) {
        const uint32_t beat = hash_mix(0, (uint32_t)x) % 64 + scene->fx->tick / 6;
        const int depth = int_abs((int)(beat % (2 * BILLOW_DEPTH_PX)) - BILLOW_DEPTH_PX);
        canvas_fill(canvas, (Box){x, edge, x + BILLOW_PX, edge + depth / 2});
        canvas_fill(canvas, (Box){x + 6, edge + depth / 2, x + BILLOW_PX - 6, edge + depth});
    }
}

// It shows before the dust is in view, and so is the warning.
static void draw_grit(Canvas *canvas, const Scene *scene, Box view, int edge) {
    const uint32_t width = (uint32_t)(view.right - view.left);
    const uint32_t height = (uint32_t)(view.bottom - view.top);
    canvas->tint = DUST;
    for (int i = 0; i < GRIT_COUNT; i++) {
        const uint32_t luck = hash_mix(1, (uint32_t)i);
        const uint32_t fallen = (luck >> 16) + scene->fx->tick * (uint32_t)(3 + i % 3);
        const int x = view.left + (int)((luck / 2 + width * TILE_PX - (uint32_t)view.left) % width);
        const int y = view.top + (int)(fallen % height);
        if (y < edge + GRIT_REACH_PX) {
            canvas_fill(canvas, (Box){x, y, x + 1 + i % 2, y + 3 + i % 4});
        }
    }
}

void collapse_draw(Canvas *canvas, const Scene *scene, const Pane *pane) {
    const Box view = pane->window.box;
    const int edge = scene->game->descent.collapse_y_px;
    if (descent_is_collapsing(scene->game) && view.top < edge + GRIT_REACH_PX) {
        draw_dust(canvas, scene, view, edge);
        draw_grit(canvas, scene, view, edge);
    }
}
