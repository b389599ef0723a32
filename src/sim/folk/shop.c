#include "sim/folk/shop.h"

#include "sim/explorer.h"
#include "sim/senses.h"
#include "sim/thing_kinds.h"
#include "sim/touch.h"

#define STOCKTAKE_TICKS 16

bool shop_has_tile(const FloorPlan *plan, int x, int y) {
    const int room = plan_room_at(plan, x / CELL_WIDTH, y / CELL_HEIGHT);
    // One whose spot went to a door or a key has no keeper, and so is only a room with chests.
    return room != NO_ROOM && plan->rooms[room].role == ROLE_SHOP &&
           plan->rooms[room].spot == TILE_SLOT_SUPPLIES;
}

uint32_t shop_price(const Game *game, ThingKind ware) {
    return thing_defs[ware].worth * (5U + game->plan.spec.chapter) / 5;
}

void shop_offer(Game *game, Player *player, Thing *ware, bool asks) {
    explorer_show(player, ware->kind, GLANCE_TICKS);
    if (!asks) {
        return;
    }
    const uint32_t price = shop_price(game, ware->kind);
    if (player->gold < price) {
        explorer_event(game, player, EVENT_EMPTY_HANDED);
        return;
    }
    player->gold -= price;
    ware->for_sale = false;
    ware->untouched = false;
    senses_event(game, ware, EVENT_PURCHASE);
    if (thing_has(ware, TRAIT_COLLECTED)) {
        touch_collect(game, player, ware);
    }
}

void shop_wronged(Game *game, const Thing *at) {
    if (!game->folk.outlawed && !game->run.calm) {
        game->folk.outlawed = true;
        senses_event(game, at, EVENT_ALARM);
    }
}

void shop_step(Game *game) {
    if (game->floor_ticks % STOCKTAKE_TICKS != 0) {
        return;
    }
    for (int i = 0; i < game->things.end; i++) {
        Thing *ware = &game->things.list[i];
        if (!ware->for_sale) {
            continue;
        }
        const bool gone = !shop_has_tile(&game->plan, tile_containing(ware->body.x),
                                         tile_containing(body_middle_y(&ware->body)));
        if (gone && ware->memo[1] == WARE_HANDLED) {
            shop_wronged(game, ware);
        }
        // In Calm a blast is no crime, so it must not make the stock free either.
        ware->for_sale = game->run.calm || (!gone && !game->folk.outlawed);
    }
}
