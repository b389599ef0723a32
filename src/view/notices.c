#include "view/notices.h"

#include "view/explorers.h"
#include "view/gear.h"
#include "view/omens.h"
#include "view/widgets.h"

#define BANNER_TICKS 130
#define SIGN_REACH_TILES 1

// A marker stays this far inside its pane, clear of the supplies.
#define MARKER_INSET_X_PX 16
#define MARKER_INSET_Y_PX 46

enum { ARROW_LEFT, ARROW_RIGHT, ARROW_UP, ARROW_DOWN, NO_ARROW };

// Where a player's number goes: over their head, or at the pane's edge with an arrow toward them.
typedef struct {
    int player, x, y, arrow;
} Marker;

static Marker place_marker(const Pane *pane, int player, int x, int y) {
    const Box box = pane->window.box;
    if (box_contains(box, x, y)) {
        return (Marker){player, x, y - 20, NO_ARROW};
    }
    const Box inner = box_grown(box, -MARKER_INSET_X_PX, -MARKER_INSET_Y_PX);
    const int at_x = int_clamp(x, inner.left, inner.right);
    const int at_y = int_clamp(y, inner.top, inner.bottom);
    const int across = x < at_x ? ARROW_LEFT : ARROW_RIGHT;
    const int along = y < at_y ? ARROW_UP : ARROW_DOWN;
    return (Marker){player, at_x, at_y - GLYPH_HEIGHT_PX / 2,
                    int_abs(x - at_x) > int_abs(y - at_y) ? across : along};
}

// Nudges two numbers apart if they touch: up and down at the sides of a pane, and otherwise across.
static void part(Marker *first, Marker *second) {
    if (int_abs(first->x - second->x) >= GLYPH_ADVANCE_PX ||
        int_abs(first->y - second->y) >= GLYPH_HEIGHT_PX) {
        return;
    }
    const bool at_side = first->arrow == ARROW_LEFT || first->arrow == ARROW_RIGHT;
    int *one = at_side ? &first->y : &first->x;
    int *other = at_side ? &second->y : &second->x;
    const int way = *one <= *other ? 1 : -1;
    *one -= way;
    *other += way;
}

static void set_apart(Marker *markers, int count) {
    for (int pass = 0; pass < count * GLYPH_HEIGHT_PX; pass++) {
        for (int i = 1; i < count; i++) {
            for (int before = 0; before < i; before++) {
                part(&markers[before], &markers[i]);
            }
        }
    }
}

static void paint_marker(Canvas *canvas, Marker marker) {
    static const int8_t toward[][2] = {{-6, 0}, {6, 0}, {0, -6}, {0, 6}};
    widget_player_number(canvas, marker.player, marker.x, marker.y);
    if (marker.arrow != NO_ARROW) {
        canvas_centre(canvas, SPRITE_ARROW, (uint32_t)marker.arrow,
                      marker.x + toward[marker.arrow][0],
                      marker.y + GLYPH_HEIGHT_PX / 2 + toward[marker.arrow][1]);
    }
}

void notices_paint_markers(Canvas *canvas, const Scene *scene, const Pane *pane) {
    const Game *game = scene->game;
    Marker markers[MAX_PLAYERS];
    int count = 0;
    bool at_exit = false;
    for (int i = 0; i < game->run.player_count; i++) {
        const Player *player = &game->players[i];
        const int x = fixed_floor(player->mover.body.x);
        const int y = fixed_floor(body_middle_y(&player->mover.body));
        if (player->status == PLAYER_ALIVE) {
            at_exit |=
                int_abs(x / TILE_PX - game->plan.exit_x) <= 1 && y / TILE_PX == game->plan.exit_y;
            markers[count++] = place_marker(pane, i, x, y);
        }
    }
    set_apart(markers, count);
    for (int i = 0; i < count && game->run.player_count > 1; i++) {
        paint_marker(canvas, markers[i]);
    }
    if (at_exit && !game->arena.exit_shut) {
        text_draw(canvas, "^ ENTER", game->plan.exit_x * TILE_PX + TILE_PX / 2,
                  game->plan.exit_y * TILE_PX - 34 - (int)(scene->fx->tick / 16 % 2), ALIGN_CENTRE,
                  TINT_WHITE);
    }
}

// The words of a sign that one of these players stands at; false if there is none.
static bool find_sign(const Scene *scene, unsigned readers, char words[SIGN_TEXT_SIZE]) {
    for (int i = 0; i < scene->game->run.player_count; i++) {
        const Player *player = &scene->game->players[i];
        const int column = tile_containing(player->mover.body.x);
        const int y = tile_containing(body_middle_y(&player->mover.body));
        if (player->status != PLAYER_ALIVE || !(readers >> i & 1)) {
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

static void post_sign(Board *board, const char *words) {
    const Scene *scene = board->scene;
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
    board_post(board, text.chars, TINT_CREAM, "", BOARD_STAYS);
}

// Whom the pane shows, if it is not its own player.
static void post_subject(Board *board) {
    const int owner = board->pane->owner;
    const int subject = scene_camera(board->scene, owner)->subject;
    if (owner != SHARED_PANE && subject != owner) {
        Text text = {0};
        text_add(&text, "WATCHING ");
        text_add_number(&text, (uint32_t)subject + 1);
        board_note(board, text.chars, explorer_looks[subject].tint);
    }
}

static void post_countdown(Board *board, uint32_t ticks) {
    const uint32_t seconds = (ticks - 1) / TICKS_PER_SECOND + 1;
    Text text = {0};
    text_add(&text, "LEAVING IN ");
    text_add_number(&text, seconds);
    board_post(board, text.chars, seconds <= 5 ? TINT_DANGER : TINT_GOLD, "", BOARD_STAYS);
}

void notices_paint(Canvas *canvas, const Scene *scene) {
    const Game *game = scene->game;
    for (int i = 0; i < scene->pane_count; i++) {
        Board board = board_open(canvas, scene, &scene->panes[i]);
        char sign[SIGN_TEXT_SIZE];
        post_subject(&board);
        if (game->countdown_ticks > 0) {
            post_countdown(&board, game->countdown_ticks);
        }
        omens_post(&board);
        gear_post_caption(&board);
        if (find_sign(scene, scene_viewers(scene, board.pane), sign)) {
            post_sign(&board, sign);
        } else if (game->floor_ticks < BANNER_TICKS && game->omen.kind == OMEN_NONE) {
            board_post(&board, chapter_names[game->plan.spec.chapter], TINT_GOLD, "",
                       BANNER_TICKS - (int)game->floor_ticks);
        }
    }
    canvas->window = canvas_screen(UI_SCALE);
}
