// The petard spends a bomb on a blast that is one tile wide and six long, and that spares players.
#include "content/npcs/shop.h"
#include "game/sim/floor/dig.h"
#include "game/sim/player/explorer.h"
#include "game/sim/things/sleep.h"

#define BORE_TILES 6
#define RELOAD_TICKS 90
#define JET_DAMAGE 3
#define RECOIL_SPEED FIXED(3)

// Returns false if the tile stops the blast.
static bool bore(Game *game, const Thing *petard, int x, int y) {
    if (!wake_has_tile(game, x, y)) {
        return false;
    }
    const bool blocked = tilemap_layers(&game->terrain.map, x, y) & TILE_BLOCKING;
    const bool dug = dig_tile(game, x, y, petard->holder);
    if (dug && shop_has_tile(&game->plan, x, y)) {
        shop_wronged(game, petard);
    }
    return dug || !blocked;
}

// Ahead; or with up, straight down from the tile ahead.
static bool petard_on_use(Game *game, Thing *petard, Player *player) {
    if (player->bombs == 0) {
        explorer_event(game, player, EVENT_EMPTY_HANDED);
        return true;
    }
    Mover *mover = &player->mover;
    const bool downward = player->input & MOVE_UP;
    const int dx = downward ? 0 : mover->facing;
    const int x = mover_column(mover) + mover->facing;
    const int y = tile_containing(body_middle_y(&mover->body));
    const int length = BORE_TILES + downward; // the first is then above the ground
    Box jet = tile_box(x, y);
    int tiles = 0;
    for (; tiles < length && bore(game, petard, x + dx * tiles, y + downward * tiles); tiles++) {
        jet = box_including(jet, tile_box(x + dx * tiles, y + downward * tiles));
    }
    player->bombs--;
    player->tool_ticks = RELOAD_TICKS;
    events_add(&game->events, EVENT_GUNSHOT, 0, tile_middle(x), tile_middle(y));
    events_add(&game->events, EVENT_BLAST, 0, (jet.left + jet.right) / 2,
               (jet.top + jet.bottom) / 2);
    const Blow blow = {.damage = JET_DAMAGE,
                       .cause = CAUSE_BLAST,
                       .from_x = mover->body.x,
                       .force = FIXED(3),
                       .pierces = true,
                       .player = petard->holder};
    harm_area(game, jet, blow, petard, ALL_PLAYERS);
    if (!downward && mover->body.grounded) {
        mover_knock(mover, -mover->facing * RECOIL_SPEED, -FIXED(2));
    }
    return true;
}

DEFINE_KIND(PETARD) = {
    .text = {.name = "PETARD",
             .entry =
                 "SPENDS A BOMB TO BORE SIX TILES AHEAD, OR WITH {UP}, SIX DOWN. MIND THE KICK."},
    .rules = {.size_px = {10, 10}, .worth = 6000, .traits = TRAIT_CARRIED, .on_use = petard_on_use},
    .spawns = {.where = GEAR, .weight = 3, .trades = TRADE_POWDER | TRADE_ARMS},
    .look = {.sprite = SPRITE_UTENSILS, .frame = 11},
};
