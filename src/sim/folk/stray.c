// The lost apprentice stays where she is put, and calls when anyone is near.
#include "sim/kinds/folk.h"
#include "sim/senses.h"
#include "sim/touch.h"

#define CALL_PERIOD_TICKS 200
#define CALL_TICKS 60
#define EARSHOT (14 * TILE_SIZE)

void stray_rescue(Game *game, Thing *stray, Player *player) {
    touch_supply(&player->health, 1);
    senses_event(game, stray, EVENT_CHIME);
    senses_event(game, stray, EVENT_COLLECT);
    things_remove(&game->things, stray);
}

static bool is_at_exit(const Game *game, const Body *body) {
    const Tile tile = tilemap_at(&game->terrain.map, tile_containing(body->x),
                                 tile_containing(body_middle_y(body)));
    return body->grounded && tile_kind(tile) == TILE_EXIT;
}

void stray_think(Game *game, Thing *stray) {
    Body *body = &stray->body;
    if (stray->holder) {
        stray->pose = STRAY_CARRIED;
        return;
    }
    body->vx = body->grounded ? 0 : body->vx;
    count_down(&stray->timer);
    stray->pose = stray->timer > CALL_PERIOD_TICKS - CALL_TICKS ? STRAY_CALLING : STRAY_WAITING;
    Player *player = senses_nearest(game, stray, EARSHOT, EARSHOT);
    if (player && is_at_exit(game, body)) {
        stray_rescue(game, stray, player);
    } else if (player && stray->timer == 0) {
        stray->timer = CALL_PERIOD_TICKS;
        senses_face(stray, &player->mover.body);
        senses_event(game, stray, EVENT_CRY);
    }
}
