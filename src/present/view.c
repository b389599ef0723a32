#include "present/view.h"

#include "ffi/zx.h"
#include "game/gen/caves/regions.h"
#include "present/actors/auras.h"
#include "present/actors/explorers.h"
#include "present/actors/gear.h"
#include "present/actors/things.h"
#include "present/fx/bursts.h"
#include "present/fx/screen_effects.h"
#include "present/hud/exit_signs.h"
#include "present/hud/gauges.h"
#include "present/hud/hud.h"
#include "present/hud/labels.h"
#include "present/hud/markers.h"
#include "present/hud/notices.h"
#include "present/hud/overlay.h"
#include "present/hud/prompts.h"
#include "present/hud/versus_hud.h"
#include "present/menus/screens.h"
#include "present/ui/widgets.h"
#include "present/world/ambient_particles.h"
#include "present/world/arena.h"
#include "present/world/collapse.h"
#include "present/world/floor_events.h"
#include "present/world/light.h"
#include "present/world/liquids.h"
#include "present/world/parallax.h"
#include "present/world/rock.h"
#include "present/world/rock_fill.h"
#include "present/world/tiles.h"

typedef struct {
    LayerDrawer *draw;
    bool mixes_pages; // so it is drawn a page at a time
} Layer;

#define BATCHES_AFTER_ACTORS 8 // the most that the foreground, the HUD and a menu take

// These three lists run from back to front. A layer is finished in every pane before
// the next begins, so a split screen costs no more batches than a whole one.
static const Layer terrain[] = {
    {.draw = light_draw_wall},
    {.draw = parallax_draw_sky},
    {.draw = parallax_draw_distance},
    {.draw = parallax_draw_shafts},
    {.draw = parallax_draw_edges},
    {.draw = rock_draw_shadow},
    {.draw = rock_draw_ornaments},
    {.draw = tiles_draw_scenery, .mixes_pages = true},
    {.draw = rock_fill_draw},
    {.draw = rock_draw_crust},
    {.draw = tiles_draw_settings, .mixes_pages = true},
    {.draw = tiles_draw_fittings, .mixes_pages = true},
    {.draw = liquids_draw_water},
};

// Each of these may mix pages.
static LayerDrawer *const actors[] = {
    arena_draw_behind,
    things_draw_ropes,
    things_draw_loose,
    explorers_draw,
    things_draw_held,
    liquids_draw_lava,
    liquids_draw_surfaces,
    auras_draw,
    ambient_particles_draw_motes,
    gear_draw,
    bursts_draw,
    floor_events_draw_air,
    explorers_draw_ghosts,
};

static const Layer foreground[] = {
    {.draw = ambient_particles_draw_fringe},
    {.draw = collapse_draw},
    {.draw = things_draw_slain},
    {.draw = screen_effects_draw_darkness},
    {.draw = screen_effects_draw_flash},
    {.draw = bursts_draw_scores},
    {.draw = labels_draw},
    {.draw = exit_signs_draw},
    {.draw = gauges_draw},
    {.draw = markers_draw},
    {.draw = prompts_draw},
    {.draw = overlay_draw_boxes},
    {.draw = screen_effects_draw_iris},
};

void view_load(void *scratch) {
    zx_set_clear_color(TINT_INK);
    atlas_load(scratch);
}

static void draw_panes(Canvas *canvas, const Scene *scene, LayerDrawer *draw) {
    for (int i = 0; i < scene->pane_count; i++) {
        canvas->window = scene->panes[i].window;
        canvas->tint = TINT_WHITE;
        draw(canvas, scene, &scene->panes[i]);
    }
}

static void draw_layers(Canvas *canvas, const Scene *scene, const Layer *layers, int count) {
    for (int i = 0; i < count; i++) {
        if (!layers[i].mixes_pages) {
            draw_panes(canvas, scene, layers[i].draw);
            continue;
        }
        while (canvas_next_pass(canvas)) {
            draw_panes(canvas, scene, layers[i].draw);
        }
    }
}

// A view of caves may span two regions, and each part is drawn with its own chapter's art. A split
// screen could show eight, which is too many batches, so it keeps the floor's own art.
static void draw_terrain(Canvas *canvas, Scene *scene) {
    const FloorPlan *plan = &scene->game->plan;
    if (scene->pane_count != 1 || plan->spec.builder != BUILDER_CAVES) {
        draw_layers(canvas, scene, terrain, COUNT_OF(terrain));
        return;
    }
    const Window whole = scene->panes->window;
    for (Box part = whole.box; part.left < whole.box.right; part.left = part.right) {
        part.right = region_end(plan, part.left / TILE_PX) * TILE_PX;
        scene->panes->window = window_onto(whole, part, 0, 0);
        scene->art = chapter_art(region_at(plan, part.left / TILE_PX));
        draw_layers(canvas, scene, terrain, COUNT_OF(terrain));
    }
    scene->panes->window = whole;
    scene->art = chapter_art(plan->spec.chapter);
}

// A bit for each page of the atlas.
typedef struct {
    uint32_t words[(TEXTURE_PAGE_COUNT + 31) / 32];
} PageSet;

// Finds the pages that a layer draws from, without drawing. Returns how many there are.
static int find_pages(Canvas *canvas, const Scene *scene, LayerDrawer *draw, PageSet *pages) {
    *pages = (PageSet){0};
    canvas->only_page = CANVAS_NO_PAGE;
    canvas->pages_skipped = pages->words;
    draw_panes(canvas, scene, draw);
    canvas->pages_skipped = NULL;
    int count = 0;
    for (int i = 0; i < COUNT_OF(pages->words); i++) {
        count += __builtin_popcount(pages->words[i]);
    }
    return count;
}

// Draws the part of a layer that is on one page, if any is.
static void draw_page(Canvas *canvas, const Scene *scene, LayerDrawer *draw, const PageSet *pages,
                      int page) {
    if (pages->words[page / 32] >> page % 32 & 1) {
        canvas->only_page = page;
        draw_panes(canvas, scene, draw);
    }
}

// If layer by layer would take too many batches, each page is drawn once for all the layers. The
// explorers' pages come first in the atlas, so going backwards leaves them on top.
static void draw_actors(Canvas *canvas, const Scene *scene) {
    PageSet pages[COUNT_OF(actors)];
    int batches = (int)canvas->batches + BATCHES_AFTER_ACTORS;
    for (int i = 0; i < COUNT_OF(actors); i++) {
        batches += find_pages(canvas, scene, actors[i], &pages[i]);
    }
    if (batches <= VIEW_MAX_BATCHES) {
        for (int i = 0; i < COUNT_OF(actors); i++) {
            for (int page = 0; page < TEXTURE_PAGE_COUNT; page++) {
                draw_page(canvas, scene, actors[i], &pages[i], page);
            }
        }
    } else {
        for (int page = TEXTURE_PAGE_COUNT - 1; page >= 0; page--) {
            for (int i = 0; i < COUNT_OF(actors); i++) {
                draw_page(canvas, scene, actors[i], &pages[i], page);
            }
        }
    }
    canvas->only_page = CANVAS_EVERY_PAGE;
}

static void draw_over_play(Canvas *canvas, const Scene *scene) {
    if (scene->game->run.mode == RUN_VERSUS) {
        versus_hud_draw(canvas, scene);
        versus_hud_announce(canvas, scene);
        return;
    }
    if (app_has_run(scene->app)) {
        hud_draw(canvas, scene);
    }
    if (scene->app->screen == SCREEN_PLAY) {
        arena_draw_health(canvas, scene);
        notices_draw(canvas, scene);
    }
}

// Not inlined: the panes take a third of the stack, and some menus need as much.
NO_INLINE static void draw_game(Canvas *canvas, const Scene *bare) {
    Scene scene = *bare;
    Pane panes[MAX_PLAYERS];
    LookCache look_cache = {0};
    scene.look_cache = &look_cache;
    scene_add_panes(&scene, panes);
    draw_terrain(canvas, &scene);
    draw_actors(canvas, &scene);
    draw_layers(canvas, &scene, foreground, COUNT_OF(foreground));

    canvas->window = canvas_screen(UI_SCALE);
    if (scene.pane_count > 0) {
        draw_over_play(canvas, &scene);
    }
    screens_draw_transition(canvas, &scene);
    if (scene.app->screen == SCREEN_PLAY) {
        overlay_draw(canvas, &scene);
    }
}

void view_draw(const App *app, const Fx *fx) {
    const Scene scene = scene_of(app, fx);
    Canvas canvas;
    canvas_begin(&canvas, SPRITE_WHITE, SPRITE_FONT);
    if (!screens_hide_world(app)) {
        draw_game(&canvas, &scene);
    }
    if (app->screen != SCREEN_PLAY) {
        canvas.window = canvas_screen(UI_SCALE);
        screens_draw_menu(&canvas, &scene);
        overlay_draw(&canvas, &scene);
    }
}
