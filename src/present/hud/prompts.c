#include "present/hud/prompts.h"

#include "game/sim/player/ghost.h"
#include "present/hud/advice.h"
#include "present/hud/labels.h"
#include "present/hud/markers.h"
#include "present/hud/ui_fade.h"
#include "present/ui/widgets.h"

#define RAISE_PX 28    // from the feet to the bottom of a prompt
#define DROP_PX 4      // under the feet, where there is no room overhead
#define TOP_EDGE_PX 22 // the HUD's
#define SIDE_EDGE_PX 2
#define PADDING_PX 3
#define STEP_PX 2
#define ACTION_HEIGHT_PX (TEXT_LINE_PX + 2 * BUTTON_OVERHANG_PX)
#define NUMBER_WIDTH_PX 11

// The boxes of the prompts drawn so far.
typedef struct {
    Box boxes[MAX_PLAYERS];
    int count;
} Placed;

static bool is_clear(const Game *game, const Placed *placed, Box box) {
    for (int i = 0; i < placed->count; i++) {
        if (box_overlaps(placed->boxes[i], box)) {
            return false;
        }
    }
    return !markers_overlap(game, box) && !labels_overlap(game, box);
}

// Slides a box up or down until it is clear. Returns false if it leaves `room` first.
static bool slide(const Game *game, const Placed *placed, Box *box, Box room, int step) {
    for (; box->top >= room.top && box->bottom <= room.bottom;
         box->top += step, box->bottom += step) {
        if (is_clear(game, placed, *box)) {
            return true;
        }
    }
    return false;
}

// Over the player's head if there is room, or else under their feet.
static bool find_place(const Game *game, const Placed *placed, const Player *player, Box view,
                       Box *box) {
    const bool ghost = ghost_is_abroad(game, player);
    const int x = fixed_floor(ghost ? player->ghost.x : player->mover.body.x);
    const int feet = fixed_floor(ghost ? player->ghost.y : player->mover.body.y);
    const int width = box->right;
    const int height = box->bottom;
    const int left =
        int_clamp(x - width / 2, view.left + SIDE_EDGE_PX, view.right - width - SIDE_EDGE_PX);
    view.top += TOP_EDGE_PX;
    *box = (Box){left, feet - RAISE_PX - height, left + width, feet - RAISE_PX};
    if (slide(game, placed, box, view, -STEP_PX)) {
        return true;
    }
    box->top = int_max(feet + DROP_PX, view.top);
    box->bottom = box->top + height;
    return slide(game, placed, box, view, STEP_PX);
}

static void draw_prompt(Canvas *canvas, const Scene *scene, int player, Placed *placed) {
    Advice advice = {.heading = LINE_ON_STACK, .action = LINE_ON_STACK};
    advice_for(&advice, scene, player, canvas->window.box);
    const Sentence action = sentence_of(scene->app, player, advice.action.text);
    const int heading_height = advice.heading.length > 0 ? TEXT_LINE_PX : 0;
    const int height = heading_height + (advice.action.length > 0 ? ACTION_HEIGHT_PX : 0);
    // Where several share the view, a number says whose it is.
    const bool numbered = __builtin_popcount(scene->local_players) > 1;
    const int indent = numbered ? NUMBER_WIDTH_PX : 0;
    Box box = {.right = indent + 2 * PADDING_PX +
                        int_max(text_width(advice.heading.text), sentence_width(action)),
               .bottom = height};
    if (height == 0 ||
        !find_place(scene->game, placed, &scene->game->players[player], canvas->window.box, &box)) {
        return;
    }
    placed->boxes[placed->count++] = box;
    const int middle = (box.left + indent + box.right) / 2;
    ui_fade_to_action(canvas, scene, box);
    canvas->tint = tint_dithered(TINT_INK, DITHER_FULL * 3 / 4);
    canvas_fill(canvas, box);
    canvas->fade = 0; // the panel may fade, but the words must stay legible
    if (numbered) {
        widget_player_number(canvas, player, box.left + PADDING_PX + GLYPH_ADVANCE_PX / 2,
                             box.top + (height - GLYPH_HEIGHT_PX) / 2);
    }
    text_draw(canvas, advice.heading.text, middle, box.top + 1, ALIGN_CENTRE, advice.tint);
    sentence_draw(canvas, action, middle, box.top + heading_height + BUTTON_OVERHANG_PX + 1,
                  ALIGN_CENTRE, TINT_CREAM);
}

void prompts_draw(Canvas *canvas, const Scene *scene, const Pane *pane) {
    if (scene->app->screen != SCREEN_PLAY || scene->app->stress.running) {
        return;
    }
    Placed placed = {0};
    for (unsigned left = scene_viewers(scene, pane); left; left &= left - 1) {
        draw_prompt(canvas, scene, __builtin_ctz(left), &placed);
    }
}
