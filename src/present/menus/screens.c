#include "present/menus/screens.h"

#include "engine/hash.h"
#include "ffi/rom.h"
#include "game/gen/versus/arenas.h"
#include "present/actors/explorers.h"
#include "present/menus/pages.h"

#define STREAK_COUNT 28

// The party drops down a shaft while the next floor is made.
static void draw_descent(Canvas *canvas, const Scene *scene) {
    const Game *game = scene->game;
    for (uint32_t i = 0; i < STREAK_COUNT; i++) {
        const uint32_t hash = hash_mix(0, i);
        const int depth = 1 + (int)(i * 3 / STREAK_COUNT);
        const int x = (int)(hash % UI_WIDTH);
        const int y = 400 - (int)(((hash >> 16) + scene->app->tick * 5 * (uint32_t)depth) % 460);
        canvas->tint = tint_between(TINT_INK, TINT(0x6E3A28), depth, 3);
        canvas_fill(canvas, (Box){x, y, x + depth, y + 20 * depth});
    }
    Line floor = LINE_ON_STACK;
    const bool versus = game->run.mode == RUN_VERSUS;
    line_add_decimal(&floor, versus ? "ROUND " : "FLOOR ", game->run.floor);
    text_draw(canvas, chapter_name(game->plan.spec.chapter).text, UI_MIDDLE, 186, ALIGN_CENTRE,
              TINT_CREAM);
    if (versus) {
        text_draw(canvas, versus_arena_name(game->plan.versus_arena).text, UI_MIDDLE, 200,
                  ALIGN_CENTRE, TINT_MUTED);
    }
    canvas->window = canvas_screen(2 * UI_SCALE);
    text_draw(canvas, floor.text, UI_MIDDLE / 2, 80, ALIGN_CENTRE, TINT_GOLD);
    canvas->tint = TINT_WHITE;
    for (int i = 0; i < game->run.player_count; i++) {
        const int x = UI_MIDDLE / 2 + (2 * i + 1 - game->run.player_count) * 11;
        const int y = 44 + int_min(game->phase_ticks, ARRIVING_TICKS) * 2 / 3 - i % 2 * 5;
        canvas_stand(canvas, explorer_sprite(scene->game, i), POSE_FALL, x, y, i % 2);
    }
    canvas->window = canvas_screen(UI_SCALE);
}

void screens_draw_transition(Canvas *canvas, const Scene *scene) {
    const Game *game = scene->game;
    if (game->phase == PHASE_LEAVING) {
        widget_shade(canvas, DITHER_FULL + 1 - (LEAVING_TICKS - game->phase_ticks));
    } else if (game->phase == PHASE_PLAYING) {
        widget_shade(canvas, DITHER_FULL - 2 * game->phase_ticks);
    } else if (game->phase == PHASE_ARRIVING && game->run.player_count > 0) {
        draw_descent(canvas, scene);
    }
}

bool screens_hide_world(const App *app) {
    return app->screen == SCREEN_PAUSE || app->game.phase == PHASE_WON ||
           pages_rules(app).hides_world;
}

static void draw_backdrop(Canvas *canvas, const Scene *scene) {
    const App *app = scene->app;
    if (app->game.phase == PHASE_WON && app->game.run.mode == RUN_CAMPAIGN &&
        !pages_rules(app).hides_world) {
        ending_draw_backdrop(canvas, scene);
    } else if (screens_hide_world(app)) {
        canvas->tint = scene->art.wall_dark;
        canvas_pattern(canvas, scene->art.wall, canvas->window.box);
    } else if (app->screen == SCREEN_TITLE || app->screen == SCREEN_SEED) {
        const bool bare = app->screen == SCREEN_TITLE && app->page == PAGE_MAIN;
        widget_shade(canvas, app->demo.playing ? 0 : bare ? DITHER_FULL / 4 : DITHER_FULL / 2);
    }
}

ROM_DATA static PageDrawer *const screen_drawers[] = {
#define SCREEN(name, draw, ...) [SCREEN_##name] = (draw),
#define PAGE(...)
#include "game/app/menus/pages.def"
};

// By Page.
ROM_DATA static PageDrawer *const page_drawers[] = {
    [PAGE_MAIN] = NULL,
#define SCREEN(...)
#define PAGE(name, draw, ...) draw,
#include "game/app/menus/pages.def"
};

void screens_draw_menu(Canvas *canvas, const Scene *scene) {
    const App *app = scene->app;
    PageDrawer *draw;
    ROM_FETCH(draw,
              *(app->page == PAGE_MAIN ? &screen_drawers[app->screen] : &page_drawers[app->page]));
    draw_backdrop(canvas, scene);
    draw(canvas, scene);
}
