#include "view/notices.h"

#include "view/widgets.h"

#define BANNER_TICKS 130
#define SIGN_REACH_TILES 1

// A marker stays this far inside its pane, clear of the supplies.
#define MARKER_INSET_X_PX 16
#define MARKER_INSET_Y_SCREEN_PX 56

enum { ARROW_LEFT, ARROW_RIGHT, ARROW_UP, ARROW_DOWN };

// A number over a player's head, or at the edge of the pane with an arrow toward them.
static void paint_marker(Canvas *canvas, const Pane *pane, int player, int x, int y) {
    const Box box = pane->window.box;
    if (box_contains(box, x, y)) {
        widget_player_number(canvas, player, x, y - 20);
        return;
    }
    const Box inner =
        box_grown(box, -MARKER_INSET_X_PX, -MARKER_INSET_Y_SCREEN_PX / pane->window.scale - 8);
    const int at_x = int_clamp(x, inner.left, inner.right);
    const int at_y = int_clamp(y, inner.top, inner.bottom);
    widget_player_number(canvas, player, at_x, at_y - GLYPH_HEIGHT_PX / 2);
    if (int_abs(x - at_x) > int_abs(y - at_y)) {
        canvas_centre(canvas, SPRITE_ARROW, x < at_x ? ARROW_LEFT : ARROW_RIGHT,
                      at_x + 6 * int_sign(x - at_x), at_y);
    } else {
        canvas_centre(canvas, SPRITE_ARROW, y < at_y ? ARROW_UP : ARROW_DOWN, at_x,
                      at_y + 6 * int_sign(y - at_y));
    }
}

void notices_paint_markers(Canvas *canvas, const Scene *scene, const Pane *pane) {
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
    if (at_exit && !game->arena.exit_shut) {
        text_draw(canvas, "^ ENTER", game->plan.exit_x * TILE_PX + TILE_PX / 2,
                  game->plan.exit_y * TILE_PX - 34 - (int)(scene->fx->tick / 16 % 2), ALIGN_CENTRE,
                  TINT_WHITE);
    }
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

void notices_paint(Canvas *canvas, const Scene *scene) {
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
