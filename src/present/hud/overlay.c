#include "present/hud/overlay.h"

#include "game/sim/things/harm.h"
#include "game/sim/things/kind.h"
#include "present/actors/explorers.h"
#include "present/hud/hud.h"
#include "present/hud/ui_fade.h"
#include "present/ui/widgets.h"

#define CHUNK_DOT_PX 7
#define TINT_BOX TINT(0x60F0FF)

static void draw_outline(Canvas *canvas, Box box) {
    canvas_fill(canvas, (Box){box.left, box.top, box.right, box.top + 1});
    canvas_fill(canvas, (Box){box.left, box.bottom - 1, box.right, box.bottom});
    canvas_fill(canvas, (Box){box.left, box.top, box.left + 1, box.bottom});
    canvas_fill(canvas, (Box){box.right - 1, box.top, box.right, box.bottom});
}

static void draw_box(Canvas *canvas, Box box, Tint tint) {
    canvas->tint = tint;
    draw_outline(canvas, (Box){fixed_floor(box.left), fixed_floor(box.top), fixed_floor(box.right),
                               fixed_floor(box.bottom)});
}

void overlay_draw_boxes(Canvas *canvas, const Scene *scene, const Pane *pane) {
    const Game *game = scene->game;
    if (!(scene->app->switches & SWITCH_OVERLAY)) {
        return;
    }
    const int side = CHUNK_SIDE * TILE_PX;
    const Box seen = pane->window.box;
    canvas->tint = TINT(0xFF70F0);
    for (int y = seen.top / side * side; y < seen.bottom; y += side) {
        for (int x = seen.left / side * side; x < seen.right; x += side) {
            draw_outline(canvas, (Box){x, y, x + side + 1, y + side + 1});
        }
    }
    for (int i = 0; i < game->things.end; i++) {
        const Thing *thing = &game->things.list[i];
        if (thing->kind != THING_NONE) {
            draw_box(canvas, body_box(&thing->body),
                     thing_has(thing, TRAIT_HOSTILE) ? TINT_DANGER : TINT_BOX);
        }
    }
    for (int i = 0; i < game->terrain.lift_count; i++) {
        draw_box(canvas, game->terrain.lifts[i].box, TINT_GOLD);
    }
    for (int i = 0; i < game->run.player_count; i++) {
        draw_box(canvas, harm_player_box(&game->players[i]), TINT_WHITE);
    }
}

// A dot for each chunk of the floor: lit if it is resident, and coloured if a player is in it.
static void draw_chunks(Canvas *canvas, const Game *game, int left, int top) {
    const TileMap *map = &game->terrain.map;
    for (int y = 0; y * CHUNK_SIDE < map->height; y++) {
        for (int x = 0; x * CHUNK_SIDE < map->width; x++) {
            canvas->tint = tilemap_has_chunk(map, x, y) ? TINT_MUTED : TINT(0x403040);
            for (int i = 0; i < game->run.player_count; i++) {
                const Body *body = &game->players[i].mover.body;
                const bool here = tile_containing(body->x) / CHUNK_SIDE == x &&
                                  tile_containing(body->y) / CHUNK_SIDE == y;
                canvas->tint = here ? explorer_tints[i] : canvas->tint;
            }
            const int at_x = left + x * CHUNK_DOT_PX;
            const int at_y = top + y * CHUNK_DOT_PX;
            canvas_fill(canvas,
                        (Box){at_x, at_y, at_x + CHUNK_DOT_PX - 1, at_y + CHUNK_DOT_PX - 1});
        }
    }
}

static void draw_count(Canvas *canvas, const char *name, uint32_t count, int x, int y) {
    Line line = LINE_ON_STACK;
    line_add_decimal(&line, name, count);
    text_draw(canvas, line.text, x, y, ALIGN_LEFT, TINT_CREAM);
}

static void draw_backing(Canvas *canvas, const Scene *scene, Box box) {
    // No fading in the netplay test, where there is always action behind the figures.
    if (!scene->app->stress.running) {
        ui_fade_to_action(canvas, scene, box);
    }
    canvas->tint = TINT_INK;
    canvas_fill(canvas, box);
    canvas->fade = 0; // the figures must stay legible
}

// In small type, down the left.
static void draw_figures(Canvas *canvas, const Scene *scene) {
    const App *app = scene->app;
    const int x = 12;
    const int y = 76;
    Line hash = LINE_ON_STACK;
    line_add_hex(&hash, "HASH ", app_hash(app), 8);
    canvas->window = canvas_screen(1);
    draw_backing(canvas, scene,
                 (Box){x - 4, y - 4, x + CHUNK_COLUMNS * CHUNK_DOT_PX + 4,
                       y + 4 * TEXT_LINE_PX + CHUNK_ROWS * CHUNK_DOT_PX + 6});
    draw_count(canvas, "TICK ", app->tick, x, y);
    text_draw(canvas, hash.text, x, y + TEXT_LINE_PX, ALIGN_LEFT, TINT_CREAM);
    draw_count(canvas, "THINGS ", (uint32_t)app->game.things.count, x, y + 2 * TEXT_LINE_PX);
    draw_count(canvas, "CHUNKS ", app->game.terrain.map.resident_count, x, y + 3 * TEXT_LINE_PX);
    draw_chunks(canvas, &app->game, x, y + 4 * TEXT_LINE_PX + 2);
    canvas->window = canvas_screen(UI_SCALE);
}

// Large enough to read over a shared screen. A hash that is still a prediction is held back.
static void draw_recent_hashes(Canvas *canvas, const Scene *scene) {
    const App *app = scene->app;
    canvas->window = canvas_screen(hud_scale(scene)); // any larger would hide a quarter's player
    const int right = canvas->window.box.right - 8;
    const int top = 40;
    draw_backing(
        canvas, scene,
        (Box){right - 116, top - 4, right + 4, top + (RECENT_HASHES + 1) * TEXT_LINE_PX + 2});
    text_draw(canvas, app->tracing ? "TRACING" : "TICK     HASH", right, top, ALIGN_RIGHT,
              app->tracing ? TINT_DANGER : TINT_MUTED);
    for (int i = 0; i < RECENT_HASHES; i++) {
        const TickHash taken = app->recent_hashes[i];
        // Skip any left from the last time that the overlay was on: it would share a line.
        if (taken.tick == 0 || app->tick - taken.tick > RECENT_HASHES * TICKS_PER_SECOND) {
            return;
        }
        Line line = LINE_ON_STACK;
        line_add_decimal(&line, "", taken.tick);
        line_add_char(&line, ' ');
        if (app->tick - taken.tick >= SAVE_WAIT_TICKS) {
            line_add_hex(&line, "", taken.hash, 8);
        } else {
            line_add(&line, "........");
        }
        // Each keeps its line, so that the list does not move while it is being read out.
        const int row = 1 + (int)(taken.tick / TICKS_PER_SECOND % RECENT_HASHES);
        text_draw(canvas, line.text, right, top + row * TEXT_LINE_PX, ALIGN_RIGHT,
                  i == 0 ? TINT_GOLD : TINT_CREAM);
    }
}

void overlay_draw(Canvas *canvas, const Scene *scene) {
    const App *app = scene->app;
    if (!app_shows_hashes(app)) {
        return;
    }
    draw_figures(canvas, scene);
    if (app->screen == SCREEN_PLAY) {
        draw_recent_hashes(canvas, scene);
    }
}
