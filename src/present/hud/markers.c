#include "present/hud/markers.h"

#include "game/sim/player/ghost.h"
#include "present/actors/explorers.h"
#include "present/ui/widgets.h"

// A marker stays this far inside its pane, clear of the supplies.
#define MARKER_INSET_X_PX 16
#define MARKER_INSET_Y_PX 46

#define RAISE_PX 20
#define ARROW_GAP_PX 6

typedef struct {
    int player, x, y;
    bool points; // it is at the edge, with an arrow
    Arrow arrow;
} Marker;

static Marker place_marker(const Pane *pane, int player, int x, int y) {
    const Box box = pane->window.box;
    if (box_contains(box, x, y)) {
        return (Marker){.player = player, .x = x, .y = y - RAISE_PX};
    }
    const Box inner = box_grown(box, -MARKER_INSET_X_PX, -MARKER_INSET_Y_PX);
    const int at_x = int_clamp(x, inner.left, inner.right);
    const int at_y = int_clamp(y, inner.top, inner.bottom);
    return (Marker){.player = player,
                    .x = at_x,
                    .y = at_y - GLYPH_HEIGHT_PX / 2,
                    .points = true,
                    .arrow = widget_arrow_toward(x - at_x, y - at_y)};
}

// Nudges two numbers apart if they touch: up and down at the sides of a pane, and otherwise across.
static void part(Marker *first, Marker *second) {
    if (int_abs(first->x - second->x) >= GLYPH_ADVANCE_PX ||
        int_abs(first->y - second->y) >= GLYPH_HEIGHT_PX) {
        return;
    }
    const bool at_side =
        first->points && (first->arrow == ARROW_LEFT || first->arrow == ARROW_RIGHT);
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

static void draw_marker(Canvas *canvas, Marker marker) {
    widget_player_number(canvas, marker.player, marker.x, marker.y);
    if (marker.points) {
        const int dx = (marker.arrow == ARROW_RIGHT) - (marker.arrow == ARROW_LEFT);
        const int dy = (marker.arrow == ARROW_DOWN) - (marker.arrow == ARROW_UP);
        canvas_centre(canvas, SPRITE_ARROW, marker.arrow, marker.x + dx * ARROW_GAP_PX,
                      marker.y + GLYPH_HEIGHT_PX / 2 + dy * ARROW_GAP_PX);
    }
}

void markers_draw(Canvas *canvas, const Scene *scene, const Pane *pane) {
    const Game *game = scene->game;
    if (game->run.player_count < 2) {
        return;
    }
    Marker markers[MAX_PLAYERS];
    int count = 0;
    for (int i = 0; i < game->run.player_count; i++) {
        const Body *body = &game->players[i].mover.body;
        if (game->players[i].status == PLAYER_ALIVE) {
            markers[count++] =
                place_marker(pane, i, fixed_floor(body->x), fixed_floor(body_middle_y(body)));
        }
    }
    set_apart(markers, count);
    for (int i = 0; i < count; i++) {
        draw_marker(canvas, markers[i]);
    }
}

bool markers_overlap(const Game *game, Box box) {
    for (int i = 0; game->run.player_count > 1 && i < game->run.player_count; i++) {
        const Player *player = &game->players[i];
        const bool ghost = ghost_is_abroad(game, player);
        const int x = fixed_floor(ghost ? player->ghost.x : player->mover.body.x);
        const int y = ghost ? fixed_floor(player->ghost.y) - GHOST_NUMBER_RAISE_PX
                            : fixed_floor(body_middle_y(&player->mover.body)) - RAISE_PX;
        const Box number = box_grown((Box){x, y, x, y + GLYPH_HEIGHT_PX}, GLYPH_ADVANCE_PX / 2, 0);
        if ((ghost || player->status == PLAYER_ALIVE) && box_overlaps(number, box)) {
            return true;
        }
    }
    return false;
}
