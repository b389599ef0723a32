#include "content/define.h"
#include "content/items/tools/tool.h"
#include "game/sim/player/explorer.h"
#include "game/sim/player/hands.h"

static void blink_stone_think(Game *game, Thing *stone) {
    Player *sender = tool_sender(game, stone);
    if (!sender || !(stone->hits & BODY_HIT_GROUND)) {
        return;
    }
    // The tile above whatever it has landed on, be that a ledge's lip, a slope or a deck.
    const int x =
        body_footing_column(&stone->body, &game->terrain.map, tile_containing(stone->body.x));
    const int y = tile_containing(stone->body.y) - 1;
    const Mover arrived = mover_standing(tile_middle(x), tile_start(y + 1));
    stone->phase = TOOL_IDLE;
    if (body_fits(body_box(&arrived.body), &game->terrain)) {
        explorer_event(game, sender, EVENT_VANISH);
        sender->warp_x = (uint16_t)x;
        sender->warp_y = (uint16_t)y;
        hands_catch(game, sender, stone);
    }
}

DEFINE_KIND(BLINK_STONE) = {
    .text = {.name = "YONDER STONE", .entry = "THROW IT, AND BE WHERE IT LANDS."},
    .rules = {.size_px = {10, 10},
              .worth = 8000,
              .traits = TRAIT_CARRIED,
              .think = blink_stone_think,
              .on_use = tool_send},
    .spawns = {.where = GEAR, .weight = 4, .trades = TRADE_CURES},
    .look = {.sprite = SPRITE_TOOLS, .frame = 12, .light_px = 28},
};
