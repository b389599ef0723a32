#include "view/hud.h"

#include "sim/folk/clock.h"
#include "view/explorers.h"
#include "view/widgets.h"

#define MARGIN_PX 6
#define PLATE_PADDING_PX 5
#define SEED_TOP_PX 42 // on the screen, at 1x

static int paint_count(Canvas *canvas, Sprite icon, uint32_t count, int x, int y, Tint tint) {
    Text text = {0};
    text_add_number(&text, count);
    return widget_figure(canvas, icon, text.chars, x, y, count > 0 ? tint : TINT_MUTED);
}

// Returns the x at which the row ends.
static int paint_supplies(Canvas *canvas, const Scene *scene, int index, int x, int y) {
    const Player *player = &scene->game->players[index];
    if (scene->game->run.player_count > 1) {
        widget_player_number(canvas, index, x + 4, y);
        x += 12;
    }
    if (player->status == PLAYER_DEAD) {
        x = widget_figure(canvas, SPRITE_ICON_SKULL, "DOWN", x, y, TINT_MUTED);
    } else if (player->status == PLAYER_EXITED && scene->game->countdown_ticks > 0) {
        x = widget_figure(canvas, SPRITE_ICON_FLOOR, "SAFE", x, y, TINT_CREAM);
    } else {
        const bool alarm =
            player->shield_ticks > 0 || (player->health == 1 && scene->fx->tick & 16);
        x = paint_count(canvas, SPRITE_ICON_HEART, player->health, x, y,
                        alarm ? TINT_DANGER : TINT_WHITE);
        x = paint_count(canvas, SPRITE_ICON_BOMB, player->bombs, x, y, TINT_WHITE);
        x = paint_count(canvas, SPRITE_ICON_ROPE, player->ropes, x, y, TINT_WHITE);
    }
    return paint_count(canvas, SPRITE_ICON_GOLD, player->gold, x, y, TINT_GOLD);
}

// The floor, the time and the party's keys. Returns likewise.
static int paint_progress(Canvas *canvas, const Scene *scene, int index, int x, int y) {
    (void)index;
    const Game *game = scene->game;
    Text time = {0};
    const bool late = game->folk.timed && game->folk.ticks_left <= CLOCK_WARNING_TICKS;
    text_add_time(&time, game->folk.timed ? game->folk.ticks_left : game->run_ticks);
    x = paint_count(canvas, SPRITE_ICON_FLOOR, game->run.floor, x, y, TINT_WHITE);
    x = widget_figure(canvas, SPRITE_ICON_CLOCK, time.chars, x, y, late ? TINT_DANGER : TINT_WHITE);
    for (uint32_t key = 0; key < atlas_entries[SPRITE_ICON_KEY].frames; key++) {
        if (game->keys >> key & 1) {
            canvas_sprite(canvas, SPRITE_ICON_KEY, key, x, y - 1, false);
            x += 14;
        }
    }
    return x;
}

// True if a living player is drawn within a box of the HUD.
static bool hides_a_player(const Scene *scene, Box box) {
    for (int i = 0; i < scene->pane_count; i++) {
        const Window *window = &scene->panes[i].window;
        for (int j = 0; j < scene->game->run.player_count; j++) {
            const Player *player = &scene->game->players[j];
            const int x = fixed_floor(player->mover.body.x);
            const int y = fixed_floor(body_middle_y(&player->mover.body));
            const int screen_x = window->screen_x + (x - window->box.left) * window->scale;
            const int screen_y = window->screen_y + (y - window->box.top) * window->scale;
            if (player->status == PLAYER_ALIVE && box_contains(window->box, x, y) &&
                box_contains(box_grown(box, TILE_PX / 2, TILE_PX / 4), screen_x / UI_SCALE,
                             screen_y / UI_SCALE)) {
                return true;
            }
        }
    }
    return false;
}

typedef int RowPainter(Canvas *canvas, const Scene *scene, int index, int x, int y);

// Draws a row on a plate that fits it, having first drawn it unseen for its width.
static void paint_plate(Canvas *canvas, const Scene *scene, RowPainter *row, int index, Align align,
                        int y) {
    canvas->pages_allowed = 0;
    const int width = row(canvas, scene, index, 0, y) + PLATE_PADDING_PX;
    canvas->pages_allowed = CANVAS_EVERY_PAGE;

    const int x = MARGIN_PX + (UI_WIDTH - 2 * MARGIN_PX - width) * (int)align / 2;
    const Box plate = {x, y - 3, x + width, y + GLYPH_HEIGHT_PX + 2};
    const int cover = hides_a_player(scene, plate) ? DITHER_FULL / 8 : DITHER_FULL * 3 / 4;
    canvas->tint = tint_dithered(TINT_INK, cover);
    canvas_fill(canvas, box_grown(plate, -1, 0));
    canvas_fill(canvas, box_grown(plate, 0, -1));
    row(canvas, scene, index, x + PLATE_PADDING_PX, y);
}

static void paint_seed(Canvas *canvas, const Scene *scene, Align align) {
    Text seed = {0};
    text_add(&seed, "SEED ");
    text_add_seed(&seed, scene->game->run.seed);
    canvas->window = canvas_screen(1);
    const int x = align == ALIGN_RIGHT ? UI_WIDTH - MARGIN_PX - 2 : UI_MIDDLE;
    const int width = text_width(seed.chars);
    const int left = x * UI_SCALE - width * (int)align / 2;
    canvas->tint = TINT_INK;
    canvas_fill(
        canvas,
        box_grown((Box){left, SEED_TOP_PX, left + width, SEED_TOP_PX + GLYPH_HEIGHT_PX}, 4, 1));
    text_draw(canvas, seed.chars, left, SEED_TOP_PX, ALIGN_LEFT, TINT_CREAM);
    canvas->window = canvas_screen(UI_SCALE);
}

// Lines between the panes, and whom each shows if it is not its own player.
static void paint_pane_trim(Canvas *canvas, const Scene *scene) {
    if (scene_is_split(scene)) {
        canvas->tint = TINT_INK;
        canvas_fill(canvas, (Box){UI_MIDDLE - 1, 0, UI_MIDDLE + 1, UI_HEIGHT});
    }
    if (scene->pane_count > 2) {
        canvas_fill(canvas, (Box){0, UI_HEIGHT / 2 - 1, UI_WIDTH, UI_HEIGHT / 2 + 1});
    }
    if (scene->pane_count == 3) {
        canvas->tint = TINT_MUTED;
        canvas_centre(canvas, SPRITE_LOGO, 0, UI_WIDTH * 3 / 4, UI_HEIGHT * 3 / 4);
    }
    for (int i = 0; i < scene->pane_count; i++) {
        const Pane *pane = &scene->panes[i];
        const Window *window = &pane->window;
        if (pane->owner == SHARED_PANE ||
            scene->fx->cameras.own[pane->owner].subject == pane->owner) {
            continue;
        }
        const int subject = scene->fx->cameras.own[pane->owner].subject;
        const int width = (window->box.right - window->box.left) * window->scale;
        const int height = (window->box.bottom - window->box.top) * window->scale;
        Text text = {0};
        text_add(&text, "WATCHING ");
        text_add_number(&text, (uint32_t)subject + 1);
        text_draw(canvas, text.chars, (window->screen_x + width / 2) / UI_SCALE,
                  (window->screen_y + height) / UI_SCALE - 34, ALIGN_CENTRE,
                  explorer_looks[subject].tint);
    }
}

void hud_paint(Canvas *canvas, const Scene *scene) {
    const int players = scene->game->run.player_count;
    const int top = MARGIN_PX + 2;
    const int bottom = UI_HEIGHT - MARGIN_PX - GLYPH_HEIGHT_PX - 1;
    paint_pane_trim(canvas, scene);
    // Each player has the corner that is theirs when the screen splits.
    for (int i = 0; i < players; i++) {
        paint_plate(canvas, scene, paint_supplies, i, i % 2 ? ALIGN_RIGHT : ALIGN_LEFT,
                    i < 2 ? top : bottom);
    }
    const Align align = players > 1 ? ALIGN_CENTRE : ALIGN_RIGHT;
    paint_plate(canvas, scene, paint_progress, 0, align, top);
    paint_seed(canvas, scene, align);
}
