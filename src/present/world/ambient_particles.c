#include "present/world/ambient_particles.h"

#include "engine/hash.h"
#include "game/sim/things/ai_senses.h"

#define MOTE_CELL_PX 96
#define FRINGE_BAY_PX 56
#define FRINGE_ODDS 2 // one place in this many has a shape

enum { MOTE_FRAME_NEAR = 2, MOTE_FRAME_FAR };

// Each cell of a drifting grid holds one speck. It scrolls at `eighths` / 8 of the floor's speed.
static void draw_motes(Canvas *canvas, const Scene *scene, const Pane *pane, int eighths) {
    const Box view = pane->window.box;
    const int tick = (int)(scene->fx->tick % (1U << 20));
    const int start = 1 << 21; // farther than any drift, so that cells count from zero
    const int drift_x = tick * scene->art.mote_dx / 16 * eighths / 8;
    const int drift_y = tick * scene->art.mote_dy / 16 * eighths / 8;
    canvas->window =
        window_onto(pane->window, view, start + view.left * (eighths - 8) / 8 - drift_x,
                    start + view.top * (eighths - 8) / 8 - drift_y);
    const Box box = canvas->window.box;
    for (int row = box.top / MOTE_CELL_PX; row * MOTE_CELL_PX < box.bottom; row++) {
        for (int column = box.left / MOTE_CELL_PX; column * MOTE_CELL_PX < box.right; column++) {
            const uint32_t hash = hash_place((uint32_t)eighths, column, row);
            const int sway = int_abs((tick + (int)(hash >> 24)) / 12 % 12 - 6);
            canvas_sprite(canvas, SPRITE_SPECK, eighths > 8 ? MOTE_FRAME_NEAR : MOTE_FRAME_FAR,
                          column * MOTE_CELL_PX + (int)(hash % (MOTE_CELL_PX - 10)) + sway,
                          row * MOTE_CELL_PX + (int)((hash >> 8) % (MOTE_CELL_PX - 4)), false);
        }
    }
}

void ambient_particles_draw_motes(Canvas *canvas, const Scene *scene, const Pane *pane) {
    if (!scene_is_split(scene)) {
        canvas->tint = tint_dithered(scene->art.mote, 12);
        draw_motes(canvas, scene, pane, 8);
        draw_motes(canvas, scene, pane, 11);
    }
}

// How far a box is from all that could attack a living player, in pixels; negative within it.
static int clearance(const Game *game, Box box) {
    int least = VIEW_WIDTH_PX;
    for (int i = 0; i < game->run.player_count; i++) {
        const int x = fixed_floor(game->players[i].mover.body.x);
        const int y = fixed_floor(game->players[i].mover.body.y);
        const int across = int_max(box.left - x, x - box.right) - fixed_floor(SIGHT_X);
        const int above = y - box.bottom - fixed_floor(SIGHT_Y);
        if (game->players[i].status == PLAYER_ALIVE) {
            least = int_min(least, int_max(across, above));
        }
    }
    return least;
}

void ambient_particles_draw_fringe(Canvas *canvas, const Scene *scene, const Pane *pane) {
    const Box view = pane->window.box;
    const Sprite sprite = scene->art.distance.fringe;
    const int height = canvas_entry(canvas, sprite)->height;
    const int shift = view.left / 2;
    for (int bay = (view.left + shift) / FRINGE_BAY_PX;
         !scene_is_split(scene) && bay * FRINGE_BAY_PX - shift < view.right; bay++) {
        const uint32_t hash = scene_tile_hash(scene, bay, 0);
        const int x = bay * FRINGE_BAY_PX - shift;
        const Box box = {x, view.top, x + FRINGE_BAY_PX, view.top + height};
        // It slides up out of view, rather than hide a danger.
        const int lift = int_clamp(-clearance(scene->game, box), 0, height);
        if (hash % FRINGE_ODDS == 0) {
            canvas->tint = tint_between(scene->art.haze, TINT_INK, 9, 10);
            canvas_sprite(canvas, sprite, hash >> 8, x, view.top - lift, hash >> 31);
        }
    }
}
