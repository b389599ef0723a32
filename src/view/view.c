#include "view/view.h"

#include "ffi/zx.h"
#include "view/air.h"
#include "view/arena.h"
#include "view/auras.h"
#include "view/bursts.h"
#include "view/explorers.h"
#include "view/gear.h"
#include "view/hud.h"
#include "view/light.h"
#include "view/liquids.h"
#include "view/notices.h"
#include "view/omens.h"
#include "view/overlay.h"
#include "view/prompts.h"
#include "view/rock.h"
#include "view/screens.h"
#include "view/things.h"
#include "view/tiles.h"
#include "view/veil.h"
#include "view/vista.h"
#include "view/widgets.h"

typedef struct {
    LayerPainter *paint;
    bool mixes_pages; // so it is painted a page at a time
} Layer;

// Back to front. Each is finished in every pane before the next begins, so a
// split screen costs no more batches than a whole one.
static const Layer layers[] = {
    {.paint = light_paint_wall},
    {.paint = vista_paint_sky},
    {.paint = vista_paint_distance},
    {.paint = vista_paint_shafts},
    {.paint = vista_paint_edges},
    {.paint = rock_paint_shadow},
    {.paint = rock_paint_ornaments},
    {.paint = tiles_paint_scenery, .mixes_pages = true},
    {.paint = rock_paint_inside},
    {.paint = rock_paint_crust},
    {.paint = tiles_paint_settings, .mixes_pages = true},
    {.paint = tiles_paint_fittings, .mixes_pages = true},
    {.paint = arena_paint_behind},
    {.paint = things_paint_ropes},
    {.paint = things_paint_loose, .mixes_pages = true},
    {.paint = explorers_paint, .mixes_pages = true},
    {.paint = things_paint_held, .mixes_pages = true},
    {.paint = liquids_paint_depths, .mixes_pages = true},
    {.paint = liquids_paint_surfaces, .mixes_pages = true},
    {.paint = auras_paint},
    {.paint = air_paint_motes},
    {.paint = gear_paint_world, .mixes_pages = true},
    {.paint = bursts_paint},
    {.paint = omens_paint_air},
    {.paint = explorers_paint_ghosts, .mixes_pages = true},
    {.paint = air_paint_fringe},
    {.paint = things_paint_slain},
    {.paint = veil_paint_darkness},
    {.paint = veil_paint_flash},
    {.paint = bursts_paint_scores},
    {.paint = gear_paint_tags},
    {.paint = notices_paint_markers},
    {.paint = prompts_paint},
    {.paint = overlay_paint_boxes},
    {.paint = veil_paint_iris},
};

void view_load(void *scratch) {
    canvas_load(scratch);
}

static void paint_panes(Canvas *canvas, const Scene *scene, LayerPainter *paint, uint64_t pages) {
    canvas->pages_allowed = pages;
    for (int i = 0; i < scene->pane_count; i++) {
        canvas->window = scene->panes[i].window;
        canvas->tint = TINT_WHITE;
        paint(canvas, scene, &scene->panes[i]);
    }
    canvas->pages_allowed = CANVAS_EVERY_PAGE;
}

static void paint_layer(Canvas *canvas, const Scene *scene, const Layer *layer) {
    if (!layer->mixes_pages) {
        paint_panes(canvas, scene, layer->paint, CANVAS_EVERY_PAGE);
        return;
    }
    canvas->pages_wanted = 0;
    paint_panes(canvas, scene, layer->paint, 0);
    for (uint64_t left = canvas->pages_wanted; left; left &= left - 1) {
        paint_panes(canvas, scene, layer->paint, left & -left);
    }
}

void view_draw(const App *app, const Fx *fx) {
    Scene scene;
    Canvas canvas;
    scene_compose(&scene, app, fx, zx_local_player_mask());
    scene.pane_count = screens_hide_world(app) ? 0 : scene.pane_count;
    canvas_begin(&canvas);
    for (int i = 0; i < COUNT_OF(layers); i++) {
        paint_layer(&canvas, &scene, &layers[i]);
    }
    canvas.window = canvas_screen(UI_SCALE);
    if (scene.pane_count > 0 && app->game.run.player_count > 0) {
        hud_paint(&canvas, &scene);
    }
    if (scene.pane_count > 0 && app->screen == SCREEN_PLAY) {
        arena_paint_health(&canvas, &scene);
        omens_paint_banner(&canvas, &scene);
        gear_paint_hud(&canvas, &scene);
        notices_paint(&canvas, &scene);
    }
    screens_paint_transition(&canvas, &scene);
    screens_paint_menu(&canvas, &scene);
    overlay_paint(&canvas, &scene);
}
