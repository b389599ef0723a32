#include "view/view.h"

#include "ffi/zx.h"
#include "view/air.h"
#include "view/arena.h"
#include "view/auras.h"
#include "view/bursts.h"
#include "view/depths.h"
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

#define MAX_BATCHES 40
#define BATCHES_AFTER_CAST 8 // the most that the foreground, the HUD and a menu take

// These three lists run from back to front. A layer is finished in every pane before
// the next begins, so a split screen costs no more batches than a whole one.
static const Layer terrain[] = {
    {.paint = light_paint_wall},
    {.paint = vista_paint_sky},
    {.paint = vista_paint_distance},
    {.paint = vista_paint_shafts},
    {.paint = vista_paint_edges},
    {.paint = rock_paint_shadow},
    {.paint = rock_paint_ornaments},
    {.paint = tiles_paint_scenery, .mixes_pages = true},
    {.paint = depths_paint},
    {.paint = rock_paint_crust},
    {.paint = tiles_paint_settings, .mixes_pages = true},
    {.paint = tiles_paint_fittings, .mixes_pages = true},
    {.paint = liquids_paint_water},
};

// Each of these may mix pages.
static LayerPainter *const cast[] = {
    arena_paint_behind,     things_paint_ropes, things_paint_loose,     explorers_paint,
    things_paint_held,      liquids_paint_lava, liquids_paint_surfaces, auras_paint,
    air_paint_motes,        gear_paint_world,   bursts_paint,           omens_paint_air,
    explorers_paint_ghosts,
};

static const Layer foreground[] = {
    {.paint = air_paint_fringe},      {.paint = things_paint_slain},
    {.paint = veil_paint_darkness},   {.paint = veil_paint_flash},
    {.paint = bursts_paint_scores},   {.paint = gear_paint_tags},
    {.paint = notices_paint_markers}, {.paint = prompts_paint},
    {.paint = overlay_paint_boxes},   {.paint = veil_paint_iris},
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

static uint64_t pages_of(Canvas *canvas, const Scene *scene, LayerPainter *paint) {
    canvas->pages_wanted = 0;
    paint_panes(canvas, scene, paint, 0);
    return canvas->pages_wanted;
}

static void paint_by_page(Canvas *canvas, const Scene *scene, LayerPainter *paint, uint64_t pages) {
    for (; pages; pages &= pages - 1) {
        paint_panes(canvas, scene, paint, pages & -pages);
    }
}

static void paint_layers(Canvas *canvas, const Scene *scene, const Layer *layers, int count) {
    for (int i = 0; i < count; i++) {
        if (layers[i].mixes_pages) {
            paint_by_page(canvas, scene, layers[i].paint, pages_of(canvas, scene, layers[i].paint));
        } else {
            paint_panes(canvas, scene, layers[i].paint, CANVAS_EVERY_PAGE);
        }
    }
}

// If layer by layer would take too many batches, each page is drawn once for all the layers. The
// explorers' pages come first in the atlas, so going backwards leaves them on top.
static void paint_cast(Canvas *canvas, const Scene *scene) {
    uint64_t pages[COUNT_OF(cast)];
    int batches = (int)canvas->z + BATCHES_AFTER_CAST;
    for (int i = 0; i < COUNT_OF(cast); i++) {
        pages[i] = pages_of(canvas, scene, cast[i]);
        batches += __builtin_popcountll(pages[i]);
    }
    for (int i = 0; batches <= MAX_BATCHES && i < COUNT_OF(cast); i++) {
        paint_by_page(canvas, scene, cast[i], pages[i]);
    }
    for (int page = TEXTURE_PAGE_COUNT - 1; batches > MAX_BATCHES && page >= 0; page--) {
        for (int i = 0; i < COUNT_OF(cast); i++) {
            paint_by_page(canvas, scene, cast[i], pages[i] & (uint64_t)1 << page);
        }
    }
}

void view_draw(const App *app, const Fx *fx) {
    Scene scene;
    Canvas canvas;
    scene_compose(&scene, app, fx, zx_local_player_mask());
    scene.pane_count = screens_hide_world(app) ? 0 : scene.pane_count;
    canvas_begin(&canvas);
    paint_layers(&canvas, &scene, terrain, COUNT_OF(terrain));
    paint_cast(&canvas, &scene);
    paint_layers(&canvas, &scene, foreground, COUNT_OF(foreground));
    canvas.window = canvas_screen(UI_SCALE);
    if (scene.pane_count > 0 && app->game.run.player_count > 0) {
        hud_paint(&canvas, &scene);
    }
    if (scene.pane_count > 0 && app->screen == SCREEN_PLAY) {
        arena_paint_health(&canvas, &scene);
        notices_paint(&canvas, &scene);
    }
    screens_paint_transition(&canvas, &scene);
    screens_paint_menu(&canvas, &scene);
    overlay_paint(&canvas, &scene);
}
