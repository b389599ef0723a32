#include "view/view.h"

#include "view/air.h"
#include "view/arena.h"
#include "view/auras.h"
#include "view/bursts.h"
#include "view/depths.h"
#include "view/explorers.h"
#include "view/gear.h"
#include "view/hud.h"
#include "view/labels.h"
#include "view/light.h"
#include "view/liquids.h"
#include "view/markers.h"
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
    air_paint_motes,        gear_paint,         bursts_paint,           omens_paint_air,
    explorers_paint_ghosts,
};

static const Layer foreground[] = {
    {.paint = air_paint_fringe}, {.paint = things_paint_slain},  {.paint = veil_paint_darkness},
    {.paint = veil_paint_flash}, {.paint = bursts_paint_scores}, {.paint = labels_paint},
    {.paint = markers_paint},    {.paint = prompts_paint},       {.paint = overlay_paint_boxes},
    {.paint = veil_paint_iris},
};

void view_load(void *scratch) {
    canvas_load(scratch);
}

static void paint_panes(Canvas *canvas, const Scene *scene, LayerPainter *paint) {
    for (int i = 0; i < scene->pane_count; i++) {
        canvas->window = scene->panes[i].window;
        canvas->tint = TINT_WHITE;
        paint(canvas, scene, &scene->panes[i]);
    }
}

static void paint_layers(Canvas *canvas, const Scene *scene, const Layer *layers, int count) {
    for (int i = 0; i < count; i++) {
        if (!layers[i].mixes_pages) {
            paint_panes(canvas, scene, layers[i].paint);
            continue;
        }
        for (Passes passes = {0}; canvas_next_pass(canvas, &passes);) {
            paint_panes(canvas, scene, layers[i].paint);
        }
    }
}

// Paints a layer once for each of these pages, from that page alone.
static void paint_pages(Canvas *canvas, const Scene *scene, LayerPainter *paint, uint64_t pages) {
    for (; pages; pages &= pages - 1) {
        canvas->pages_allowed = pages & -pages;
        paint_panes(canvas, scene, paint);
    }
}

// If layer by layer would take too many batches, each page is drawn once for all the layers. The
// explorers' pages come first in the atlas, so going backwards leaves them on top.
static void paint_cast(Canvas *canvas, const Scene *scene) {
    uint64_t pages[COUNT_OF(cast)];
    int batches = (int)canvas->z + BATCHES_AFTER_CAST;
    for (int i = 0; i < COUNT_OF(cast); i++) {
        canvas->pages_allowed = canvas->pages_wanted = 0;
        paint_panes(canvas, scene, cast[i]);
        pages[i] = canvas->pages_wanted;
        batches += __builtin_popcountll(pages[i]);
    }
    if (batches <= VIEW_MAX_BATCHES) {
        for (int i = 0; i < COUNT_OF(cast); i++) {
            paint_pages(canvas, scene, cast[i], pages[i]);
        }
    } else {
        for (int page = TEXTURE_PAGE_COUNT - 1; page >= 0; page--) {
            for (int i = 0; i < COUNT_OF(cast); i++) {
                paint_pages(canvas, scene, cast[i], pages[i] & (uint64_t)1 << page);
            }
        }
    }
    canvas->pages_allowed = CANVAS_EVERY_PAGE;
}

// Not inlined: the panes take a third of the stack, and some menus need as much.
__attribute__((noinline)) static void paint_game(Canvas *canvas, Scene scene) {
    Pane panes[MAX_PLAYERS];
    scene_add_panes(&scene, panes);
    paint_layers(canvas, &scene, terrain, COUNT_OF(terrain));
    paint_cast(canvas, &scene);
    paint_layers(canvas, &scene, foreground, COUNT_OF(foreground));

    const bool playing = scene.app->screen == SCREEN_PLAY;
    canvas->window = canvas_screen(UI_SCALE);
    if (scene.pane_count > 0 && scene.game->run.player_count > 0) {
        hud_paint(canvas, &scene);
    }
    if (scene.pane_count > 0 && playing) {
        arena_paint_health(canvas, &scene);
        notices_paint(canvas, &scene);
    }
    screens_paint_transition(canvas, &scene);
    if (playing) {
        overlay_paint(canvas, &scene);
    }
}

void view_draw(const App *app, const Fx *fx) {
    const Scene scene = scene_of(app, fx);
    Canvas canvas;
    canvas_begin(&canvas);
    if (!screens_hide_world(app)) {
        paint_game(&canvas, scene);
    }
    if (app->screen != SCREEN_PLAY) {
        canvas.window = canvas_screen(UI_SCALE);
        screens_paint_menu(&canvas, &scene);
        overlay_paint(&canvas, &scene);
    }
}
