#include "present/world/arena.h"

#include "game/sim/floor/boss_state.h"
#include "game/sim/floor/exits.h"
#include "game/sim/strings.h"
#include "present/hud/hud.h"
#include "present/ui/widgets.h"

#define GRILLE_HEIGHT_PX 28
#define CHAIN_TOP_PX (2 * TILE_PX)
#define BAR_HALF_WIDTH_PX 90
#define NARROW_BAR_HALF_WIDTH_PX 64 // between two players' supplies
#define BAR_RISE_PX 12

static const Thing *boss_of(const Scene *scene) {
    return scene->game->arena.exit_shut ? scene_thing(scene, scene->game->arena.boss) : NULL;
}

// It sinks into the floor when the boss is beaten, unless the exit needs a key.
static void draw_grille(Canvas *canvas, const Game *game, int column) {
    const bool locked = exits_missing_key(game, column) != THING_NONE;
    const int sunk_px = locked             ? 0
                        : game->arena.boss ? game->arena.opened_ticks / 2
                                           : GRILLE_HEIGHT_PX;
    const int floor_y = (game->plan.exit_y + 1) * TILE_PX;
    if (sunk_px < GRILLE_HEIGHT_PX) {
        const Window whole = canvas->window;
        canvas->window.box.bottom = int_min(whole.box.bottom, floor_y);
        canvas_stand(canvas, SPRITE_GRILLE, 0, column * TILE_PX + TILE_PX / 2, floor_y + sunk_px,
                     false);
        canvas->window = whole;
    }
}

// It hangs straight down, except in a swing.
static void draw_chain(Canvas *canvas, const Thing *boss, Sprite link) {
    const int x = fixed_floor(boss->body.x);
    const int y = fixed_floor(body_box(&boss->body).top);
    const bool aimed = boss->phase == BOSS_WARNING || boss->phase == BOSS_ATTACKING;
    const int pivot_x = aimed && boss_plan_of(boss)->swings ? boss_plan_of(boss)->aim_x_px : x;
    for (int link_y = y - 4; link_y > CHAIN_TOP_PX; link_y -= 9) {
        canvas_centre(canvas, link, 0, x + (pivot_x - x) * (y - link_y) / (y - CHAIN_TOP_PX),
                      link_y);
    }
}

void arena_draw_behind(Canvas *canvas, const Scene *scene, const Pane *pane) {
    (void)pane;
    const Thing *boss = boss_of(scene);
    if (scene->game->arena.boss) {
        draw_grille(canvas, scene->game, scene->game->plan.exit_x);
    }
    if (scene->game->plan.side_exit_x) {
        draw_grille(canvas, scene->game, scene->game->plan.side_exit_x);
    }
    if (boss && kind_look(boss->kind).chain != NO_SPRITE) {
        draw_chain(canvas, boss, kind_look(boss->kind).chain);
    }
    // An arrow, to show that it should be landed on.
    if (boss && boss->phase == BOSS_STUCK) {
        text_draw(canvas, "_", fixed_floor(boss->body.x) + 14,
                  fixed_floor(body_box(&boss->body).top) - 14 - (int)(scene->fx->tick / 8 % 3),
                  ALIGN_CENTRE, TINT_GOLD);
    }
}

void arena_draw_health(Canvas *canvas, const Scene *scene) {
    const Arena *arena = &scene->game->arena;
    const Thing *boss = boss_of(scene);
    if (!boss || boss->phase == BOSS_WAITING) {
        return;
    }
    canvas->window = canvas_screen(hud_scale(scene));
    const int middle = canvas->window.box.right / 2;
    const int y = canvas->window.box.bottom - BAR_RISE_PX;
    const int half =
        scene->game->run.player_count > 2 ? NARROW_BAR_HALF_WIDTH_PX : BAR_HALF_WIDTH_PX;
    const Box bar = {middle - half, y, middle + half, y + 5};
    const int width = bar.right - bar.left;
    widget_panel(canvas, box_grown(bar, 3, 3));
    canvas->tint = boss->phase == BOSS_OPEN ? TINT_GOLD : TINT_DANGER;
    canvas_fill(canvas, (Box){bar.left, bar.top,
                              bar.left + width * arena->health / arena->full_health, bar.bottom});
    canvas->tint = TINT_INK;
    for (int stage = 1; stage < BOSS_STAGES; stage++) {
        const int x = bar.left + width * stage / BOSS_STAGES;
        canvas_fill(canvas, (Box){x, bar.top, x + 1, bar.bottom});
    }
    const Strings words = kind_text(boss->kind);
    text_draw(canvas, words.name, middle, y - 15, ALIGN_CENTRE, TINT_CREAM);
    canvas->window = canvas_screen(UI_SCALE);
}
