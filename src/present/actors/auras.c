#include "present/actors/auras.h"

#include "game/sim/things/kind.h"

#define FLAME_PITCH_PX 7
#define FLAME_TICKS 4
#define STARS 3
#define ORBIT_STEPS 32
#define FLAT_HEIGHT_PX 9 // of an explorer who is lying down

static void draw_flames(Canvas *canvas, const Body *body, uint32_t tick) {
    const int count = int_min(2 + body->half_width_px / FLAME_PITCH_PX, 4);
    for (int i = 0; i < count; i++) {
        const int x = fixed_floor(body->x) + (2 * i + 1 - count) * FLAME_PITCH_PX / 2;
        const int y = fixed_floor(body->y) - body->height_px * (1 + 2 * (i % 2)) / 5;
        canvas_stand(canvas, SPRITE_FLAME, tick / FLAME_TICKS + (uint32_t)i, x, y, i % 2);
    }
}

// Goes from -reach to reach and back in ORBIT_STEPS.
static int swing(int step, int reach) {
    return (int_abs(step % ORBIT_STEPS - ORBIT_STEPS / 2) - ORBIT_STEPS / 4) * reach * 4 /
           ORBIT_STEPS;
}

static void draw_stars(Canvas *canvas, const Body *body, int height_px, uint32_t tick) {
    for (int i = 0; i < STARS; i++) {
        const int step = (int)(tick % ORBIT_STEPS) + i * ORBIT_STEPS / STARS;
        const int nearness = swing(step + ORBIT_STEPS / 4, 3);
        canvas_centre(canvas, SPRITE_STAR, nearness < 0, fixed_floor(body->x) + swing(step, 9),
                      fixed_floor(body->y) - height_px - 5 + nearness);
    }
}

void auras_draw(Canvas *canvas, const Scene *scene, const Pane *pane) {
    (void)pane;
    const Game *game = scene->game;
    const uint32_t tick = scene->fx->tick;
    for (int i = 0; i < game->things.end; i++) {
        const Thing *thing = &game->things.list[i];
        if (thing->kind == THING_NONE || thing->pose == POSE_HIDDEN) {
            continue;
        }
        if (thing->burn_ticks) {
            draw_flames(canvas, &thing->body, tick + (uint32_t)i);
        }
        if (thing->stun_ticks) {
            draw_stars(canvas, &thing->body, thing->body.height_px, tick);
        }
    }
    for (int i = 0; i < game->run.player_count; i++) {
        const Player *player = &game->players[i];
        const Body *body = &player->mover.body;
        if (player->burn_ticks && player->status == PLAYER_ALIVE) {
            draw_flames(canvas, body, tick);
        }
        if (player->stun_ticks && player->status == PLAYER_ALIVE) {
            draw_stars(canvas, body, body->grounded ? FLAT_HEIGHT_PX : body->height_px, tick);
        }
    }
}
