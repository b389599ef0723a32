#include "content/define.h"
#include "content/items/tools/tool.h"
#include "content/npcs/shop.h"
#include "game/sim/floor/dig.h"

#define PICK_USES 12
#define PICK_STUN_TICKS 15

static bool pick_on_use(Game *game, Thing *pick, Player *player) {
    const Mover *mover = &player->mover;
    const bool upward = player->input & MOVE_UP;
    const int x = mover_column(mover) + (upward ? 0 : mover->facing);
    const int y = tile_containing(body_middle_y(&mover->body)) - upward;
    tool_swing(game, pick, player, PICK_STUN_TICKS, false);
    if (!(tilemap_layers(&game->terrain.map, x, y) & TILE_BLOCKING) ||
        !dig_tile(game, x, y, pick->holder)) {
        return true;
    }
    if (shop_has_tile(&game->plan, x, y)) {
        shop_wronged(game, pick);
    }
    if (++pick->phase == PICK_USES) {
        harm_destroy(game, pick);
    }
    return true;
}

// `phase` counts the tiles that it has dug.
DEFINE_KIND(PICK) = {
    .text = {.name = "PICK",
             .epitaph = "MISTAKEN FOR ORE",
             .entry = "DIGS AHEAD, OR ABOVE WITH {UP}. GOOD FOR TWELVE TILES."},
    .rules = {.size_px = {10, 10},
              .worth = 7000,
              .damage = 2,
              .traits = TRAIT_CARRIED,
              .on_use = pick_on_use},
    .spawns = {.where = GEAR, .weight = 7, .trades = TRADE_ARMS},
    .look = {.sprite = SPRITE_TOOLS},
};
