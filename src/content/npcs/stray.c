// The lost apprentice stays where she is put, and calls when anyone is near.
#include "content/define.h"
#include "content/kinds/npcs.h"
#include "game/sim/player/touch.h"
#include "game/sim/things/ai_senses.h"

#define CALL_PERIOD_TICKS 200
#define CALL_TICKS 60
#define EARSHOT (14 * TILE_SIZE)

void stray_rescue(Game *game, Thing *stray, Player *player) {
    touch_supply(&player->health, 1);
    ai_event(game, stray, EVENT_CHIME);
    ai_event(game, stray, EVENT_COLLECT);
    things_remove(&game->things, stray);
}

static bool is_at_exit(const Game *game, const Body *body) {
    const Tile tile = tilemap_at(&game->terrain.map, tile_containing(body->x),
                                 tile_containing(body_middle_y(body)));
    return body->grounded && tile_kind(tile) == TILE_EXIT;
}

static void stray_think(Game *game, Thing *stray) {
    Body *body = &stray->body;
    if (stray->holder) {
        stray->pose = STRAY_CARRIED;
        return;
    }
    body->vx = body->grounded ? 0 : body->vx;
    count_down(&stray->timer);
    stray->pose = stray->timer > CALL_PERIOD_TICKS - CALL_TICKS ? STRAY_CALLING : STRAY_WAITING;
    Player *player = ai_nearest(game, stray, EARSHOT, EARSHOT);
    if (player && is_at_exit(game, body)) {
        stray_rescue(game, stray, player);
    } else if (player && stray->timer == 0) {
        stray->timer = CALL_PERIOD_TICKS;
        ai_face(stray, &player->mover.body);
        ai_event(game, stray, EVENT_CRY);
    }
}

DEFINE_KIND(STRAY) = {
    .text = {.name = "LOST APPRENTICE",
             .entry = "BRING HER TO THE EXIT, AND SHE WILL PATCH YOU UP."},
    .rules = {.size_px = {10, 13},
              .health = 3,
              .worth = 30000,
              .traits = TRAIT_LIVING | TRAIT_CARRIED,
              .think = stray_think},
    .look = {.sprite = SPRITE_STRAY, .poses = {2, 2, 1}, .frame_ticks = 14, .light_px = 36},
};
