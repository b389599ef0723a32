#include "present/actors/gear.h"

#include "game/sim/player/worn.h"
#include "game/sim/things/kind.h"
#include "present/actors/things.h"
#include "present/ui/widgets.h"

#define NEEDLE_ORBIT_PX 22
#define JAR_REACH (5 * TILE_SIZE)
#define CORD_STEP_PX 3

static void draw_needle(Canvas *canvas, const FloorPlan *plan, int x, int y) {
    const int dx = plan->exit_x * TILE_PX + TILE_PX / 2 - x;
    const int dy = plan->exit_y * TILE_PX + TILE_PX / 2 - y;
    const int distance = int_max(int_abs(dx), int_abs(dy)) + int_min(int_abs(dx), int_abs(dy)) / 2;
    if (distance > 3 * TILE_PX) {
        canvas_centre(canvas, SPRITE_ARROW, widget_arrow_toward(dx, dy),
                      x + dx * NEEDLE_ORBIT_PX / distance, y + dy * NEEDLE_ORBIT_PX / distance);
    }
}

static void draw_contents(Canvas *canvas, const Scene *scene, const Body *viewer) {
    const Things *things = &scene->game->things;
    for (int i = 0; i < things->end; i++) {
        const Thing *thing = &things->list[i];
        if (thing_has(thing, TRAIT_CONTAINER) && container_of(thing)->contents != THING_NONE &&
            int_abs(thing->body.x - viewer->x) + int_abs(thing->body.y - viewer->y) < JAR_REACH) {
            const ThingLook *look = scene_look(scene, container_of(thing)->contents);
            canvas_stand(canvas, look->sprite, look->frame, fixed_floor(thing->body.x),
                         fixed_floor(body_box(&thing->body).top) - 2, false);
        }
    }
}

static void draw_cord(Canvas *canvas, const Thing *tool, Sprite link, int x, int y) {
    const int dx = cord_end_of(tool)->x_px - x;
    const int dy = cord_end_of(tool)->y_px - y;
    const int count = int_max(int_abs(dx), int_abs(dy)) / CORD_STEP_PX + 1;
    for (int i = 1; i <= count; i++) {
        canvas_centre(canvas, link, 0, x + dx * i / count, y + dy * i / count);
    }
}

static void draw_wearer(Canvas *canvas, const Scene *scene, const Player *player, bool own) {
    const Body *body = &player->mover.body;
    const int x = fixed_floor(body->x);
    const int y = fixed_floor(body_middle_y(body));
    const Thing *held = scene_thing(scene, player->held);
    if (player->held && held && held->timer > 0 && scene_look(scene, held->kind)->cord) {
        draw_cord(canvas, held, scene_look(scene, held->kind)->cord, x, y);
    }
    if (player->worn.air.soaring && worn_gives(player, PERK_WINGS) && body->vy > 0) {
        canvas_centre(canvas, SPRITE_WINGS, scene->fx->tick / 8, x, y - 13);
    }
    if (own && worn_gives(player, PERK_POINTS_TO_EXIT)) {
        draw_needle(canvas, &scene->game->plan, x, y);
    }
    if (worn_gives(player, PERK_SEES_INSIDE)) {
        draw_contents(canvas, scene, body);
    }
}

void gear_draw(Canvas *canvas, const Scene *scene, const Pane *pane) {
    for (int i = 0; i < scene->game->run.player_count; i++) {
        if (scene->game->players[i].status == PLAYER_ALIVE) {
            draw_wearer(canvas, scene, &scene->game->players[i],
                        scene_viewers(scene, pane) >> i & 1);
        }
    }
}
