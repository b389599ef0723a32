#include "view/hud.h"

#include "view/explorers.h"
#include "view/widgets.h"

#define MARGIN_PX 6
#define PLATE_PADDING_PX 5
#define SEED_TOP_PX 42 // on the screen, at 1x
#define BANNER_TICKS 130
#define SIGN_REACH_TILES 1

// A marker stays this far inside its pane, clear of the supplies.
#define MARKER_INSET_X_PX 16
#define MARKER_INSET_Y_SCREEN_PX 56

enum { ARROW_LEFT, ARROW_RIGHT, ARROW_UP, ARROW_DOWN };

static void paint_number(Canvas *canvas, int player, int x, int y) {
    text_draw(canvas, (const char[]){(char)('1' + player), 0}, x, y, ALIGN_CENTRE,
              explorer_looks[player].tint);
}

// A number over a player's head, or at the edge of the pane with an arrow toward them.
static void paint_marker(Canvas *canvas, const Pane *pane, int player, int x, int y) {
    const Box box = pane->window.box;
    if (box_contains(box, x, y)) {
        paint_number(canvas, player, x, y - 20);
        return;
    }
    const Box inner =
        box_grown(box, -MARKER_INSET_X_PX, -MARKER_INSET_Y_SCREEN_PX / pane->window.scale - 8);
    const int at_x = int_clamp(x, inner.left, inner.right);
    const int at_y = int_clamp(y, inner.top, inner.bottom);
    paint_number(canvas, player, at_x, at_y - GLYPH_HEIGHT_PX / 2);
    if (int_abs(x - at_x) > int_abs(y - at_y)) {
        canvas_centre(canvas, SPRITE_ARROW, x < at_x ? ARROW_LEFT : ARROW_RIGHT,
                      at_x + 6 * int_sign(x - at_x), at_y);
    } else {
        canvas_centre(canvas, SPRITE_ARROW, y < at_y ? ARROW_UP : ARROW_DOWN, at_x,
                      at_y + 6 * int_sign(y - at_y));
    }
}

void hud_paint_markers(Canvas *canvas, const Scene *scene, const Pane *pane) {
    const Game *game = scene->game;
    bool at_exit = false;
    for (int i = 0; i < game->run.player_count; i++) {
        const Player *player = &game->players[i];
        const int x = fixed_floor(player->mover.body.x);
        const int y = fixed_floor(body_middle_y(&player->mover.body));
        if (player->status == PLAYER_ALIVE) {
            at_exit |=
                int_abs(x / TILE_PX - game->plan.exit_x) <= 1 && y / TILE_PX == game->plan.exit_y;
            if (game->run.player_count > 1) {
                paint_marker(canvas, pane, i, x, y);
            }
        }
    }
    if (at_exit) {
        text_draw(canvas, "^ ENTER", game->plan.exit_x * TILE_PX + TILE_PX / 2,
                  game->plan.exit_y * TILE_PX - 34 - (int)(scene->fx->tick / 16 % 2), ALIGN_CENTRE,
                  TINT_WHITE);
    }
}

static int paint_count(Canvas *canvas, Sprite icon, uint32_t count, int x, int y, Tint tint) {
    Text text = {0};
    text_add_number(&text, count);
    return widget_figure(canvas, icon, text.chars, x, y, count > 0 ? tint : TINT_MUTED);
}

// Returns the x at which the row ends.
static int paint_supplies(Canvas *canvas, const Scene *scene, int index, int x, int y) {
    const Player *player = &scene->game->players[index];
    if (scene->game->run.player_count > 1) {
        paint_number(canvas, index, x + 4, y);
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
    text_add_time(&time, game->run_ticks);
    x = paint_count(canvas, SPRITE_ICON_FLOOR, game->run.floor, x, y, TINT_WHITE);
    x = widget_figure(canvas, SPRITE_ICON_CLOCK, time.chars, x, y, TINT_WHITE);
    for (uint32_t key = 0; key < atlas_entries[SPRITE_ICON_KEY].frames; key++) {
        if (game->keys >> key & 1) {
            canvas_sprite(canvas, SPRITE_ICON_KEY, key, x, y - 1, false);
            x += 14;
        }
    }
    return x;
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
    canvas->tint = tint_dithered(TINT_INK, 12);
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

// The words of a sign that a local player stands at; false if there is none.
static bool find_sign(const Scene *scene, char words[SIGN_TEXT_SIZE]) {
    for (int i = 0; i < scene->game->run.player_count; i++) {
        const Player *player = &scene->game->players[i];
        const int column = tile_containing(player->mover.body.x);
        const int y = tile_containing(body_middle_y(&player->mover.body));
        if (player->status != PLAYER_ALIVE || !(scene->local_players >> i & 1)) {
            continue;
        }
        for (int x = column - SIGN_REACH_TILES; x <= column + SIGN_REACH_TILES; x++) {
            if (tile_kind(tilemap_at(scene->map, x, y)) == TILE_SIGN &&
                plan_sign_text(&scene->game->plan, x, y, words)) {
                return true;
            }
        }
    }
    return false;
}

static void paint_notice(Canvas *canvas, const char *words, int y, Tint tint) {
    const Box line = {UI_MIDDLE, y, UI_MIDDLE, y + GLYPH_HEIGHT_PX};
    widget_panel(canvas, box_grown(line, text_width(words) / 2 + 10, 7));
    text_draw(canvas, words, UI_MIDDLE, y, ALIGN_CENTRE, tint);
}

static void paint_sign(Canvas *canvas, const Scene *scene, const char *words) {
    Text text = {0};
    for (; *words; words++) {
        if (words[0] == '{' && (words[1] == 'W' || words[1] == 'B') && words[2] == '}') {
            text_add_char(&text,
                          words[1] == 'W' ? widget_whip_button(scene) : widget_bomb_button(scene));
            words += 2;
        } else {
            text_add_char(&text, *words);
        }
    }
    paint_notice(canvas, text.chars, UI_HEIGHT - 42, TINT_CREAM);
}

static void paint_notices(Canvas *canvas, const Scene *scene) {
    const Game *game = scene->game;
    char sign[SIGN_TEXT_SIZE];
    if (game->countdown_ticks > 0) {
        const uint32_t seconds = (game->countdown_ticks - 1U) / TICKS_PER_SECOND + 1;
        Text text = {0};
        text_add(&text, "LEAVING IN ");
        text_add_number(&text, seconds);
        paint_notice(canvas, text.chars, 42, seconds <= 5 ? TINT_DANGER : TINT_GOLD);
    }
    if (find_sign(scene, sign)) {
        paint_sign(canvas, scene, sign);
    } else if (game->floor_ticks < BANNER_TICKS) {
        const int sunk = int_max(0, 12 - (BANNER_TICKS - (int)game->floor_ticks)) * 5;
        paint_notice(canvas, chapter_names[game->plan.spec.chapter], UI_HEIGHT - 42 + sunk,
                     TINT_GOLD);
    }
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
    if (scene->app->screen == SCREEN_PLAY) {
        paint_notices(canvas, scene);
    }
}
