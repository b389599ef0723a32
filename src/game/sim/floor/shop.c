#include "game/sim/floor/shop.h"

#include "game/sim/player/explorer.h"
#include "game/sim/player/hands.h"
#include "game/sim/player/touch.h"
#include "game/sim/things/ai_senses.h"
#include "game/sim/things/kind.h"

#define CHAPTERS_TO_DOUBLE 5U // a price

bool shop_has_tile(const FloorPlan *plan, int x, int y) {
    const int room = plan_room_at(plan, x / CELL_WIDTH, y / CELL_HEIGHT);
    // One whose spot went to a door or a key has no keeper, and so is only a room with chests.
    return room != NO_ROOM && plan->rooms[room].role == ROLE_SHOP &&
           plan->rooms[room].spot == TILE_SLOT_SUPPLIES;
}

uint32_t shop_price(const Game *game, ThingKind ware) {
    return kind_rules(ware).worth * (CHAPTERS_TO_DOUBLE + game->plan.spec.chapter) /
           CHAPTERS_TO_DOUBLE;
}

const Thing *shop_ware_at(const Game *game, const Player *player) {
    const Body *body = &player->mover.body;
    const Thing *nearest = NULL;
    for (int i = 0; i < game->things.end; i++) {
        const Thing *ware = &game->things.list[i];
        if (!ware->for_sale) {
            continue;
        }
        if (ware->holder == explorer_number(game, player)) {
            return ware;
        }
        if (!ware->holder && box_overlaps(body_box(&ware->body), body_box(body)) &&
            (!nearest || int_abs(ware->body.x - body->x) < int_abs(nearest->body.x - body->x))) {
            nearest = ware;
        }
    }
    return nearest;
}

void shop_offer(Game *game, Player *player, bool asks) {
    const Thing *found = shop_ware_at(game, player);
    if (!found) {
        return;
    }
    Thing *ware = &game->things.list[found - game->things.list];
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
    explorer_show(player, ware->kind, READING_TICKS);
    explorer_event(game, player, EVENT_PURCHASE);
    if (thing_has(ware, TRAIT_COLLECTED)) {
        touch_collect(game, player, ware);
    } else {
        hands_catch(game, player, ware);
    }
}

void shop_wronged(Game *game, const Thing *at) {
    if (!game->npcs.outlawed && !game->run.calm) {
        game->npcs.outlawed = true;
        ai_event(game, at, EVENT_ALARM);
    }
}

static bool is_in_shop(const Game *game, const Body *body) {
    return shop_has_tile(&game->plan, tile_containing(body->x),
                         tile_containing(body_middle_y(body)));
}

bool shop_allows_lifting(const Game *game, const Player *player) {
    return !game->run.calm && is_in_shop(game, &player->mover.body);
}

void shop_mind(Game *game, Thing *ware) {
    // What is held sticks out ahead, so it is the holder who has to have left.
    const Body *body = ware->holder ? &game->players[ware->holder - 1].mover.body : &ware->body;
    if ((ware->holder || ware->thrower) && !is_in_shop(game, body)) {
        shop_wronged(game, ware);
    }
    ware->for_sale = !game->npcs.outlawed;
}
