#include "present/hud/ui_fade.h"

#include "game/sim/things/kind.h"

#define MAX_FADE 11
#define APPROACH_PX 10

// From one window's space to another's, by way of the screen.
static Box seen_through(Box box, const Window *from, const Window *to) {
    const int x = from->screen_x - from->box.left * from->scale - to->screen_x;
    const int y = from->screen_y - from->box.top * from->scale - to->screen_y;
    return (Box){to->box.left + (x + box.left * from->scale) / to->scale,
                 to->box.top + (y + box.top * from->scale) / to->scale,
                 to->box.left + (x + box.right * from->scale) / to->scale,
                 to->box.top + (y + box.bottom * from->scale) / to->scale};
}

// In pixels; 0 or less if they touch.
static int gap_to(Box box, const Body *body) {
    const Box other = body_box(body);
    return int_max(
        int_max(box.left - fixed_floor(other.right), fixed_floor(other.left) - box.right),
        int_max(box.top - fixed_floor(other.bottom), fixed_floor(other.top) - box.bottom));
}

static bool holds_a_danger(const Things *things, Box box) {
    for (int i = 0; i < things->end; i++) {
        const Thing *thing = &things->list[i];
        if (thing_has(thing, TRAIT_HOSTILE) && thing->pose != POSE_HIDDEN &&
            gap_to(box, &thing->body) < 0) {
            return true;
        }
    }
    return false;
}

// From a box of the floor to the nearest living player, up to APPROACH_PX; 0 if it hides a danger.
static int clearance_px(const Scene *scene, const Pane *pane, Box box) {
    const Game *game = scene->game;
    const Box sight = scene_camera(scene, pane->owner)->must_show_px;
    if (box_overlaps(box, sight) && holds_a_danger(&game->things, box_clipped(box, sight))) {
        return 0;
    }
    int least = APPROACH_PX;
    for (int i = 0; i < game->run.player_count; i++) {
        if (game->players[i].status == PLAYER_ALIVE) {
            least = int_min(least, gap_to(box, &game->players[i].mover.body));
        }
    }
    return int_max(least, 0);
}

void ui_fade_to_action(Canvas *canvas, const Scene *scene, Box box) {
    int least = APPROACH_PX;
    for (int i = 0; i < scene->pane_count; i++) {
        const Pane *pane = &scene->panes[i];
        const Box covered = seen_through(box, &canvas->window, &pane->window);
        if (box_overlaps(covered, pane->window.box)) {
            least =
                int_min(least, clearance_px(scene, pane, box_clipped(covered, pane->window.box)));
        }
    }
    canvas->fade = MAX_FADE * (APPROACH_PX - least) / APPROACH_PX;
}
