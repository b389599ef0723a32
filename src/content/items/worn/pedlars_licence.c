// A keeper buys what the wearer puts down beside him. A tool goes on sale, at twice what he paid.
#include "content/items/victims.h"
#include "content/npcs/shop.h"
#include "game/sim/things/ai_senses.h"
#include "game/sim/things/wares.h"

#define COUNTER_REACH (2 * TILE_SIZE)
#define BODY_NUGGETS 2 // for each heart that it had
#define LIVE_NUGGETS 8

static bool has_buyer(Game *game, const Thing *goods) {
    EACH_THING_IN (thing, &game->things, box_grown(body_box(&goods->body), COUNTER_REACH, 0)) {
        if (thing_has(thing, TRAIT_SELLS) && ai_clear_line(game, &thing->body, &goods->body)) {
            return !shops_of(game)->outlawed;
        }
    }
    return false;
}

static uint32_t price_by_heart(const Game *game, ThingKind creature, uint32_t nuggets) {
    return kind_rules(creature).health * nuggets * treasure_value(game, THING_NUGGET);
}

// 0 if he will not have it: what is lit or wound up, and what no floor leaves lying about.
static uint32_t offer_for(const Game *game, const Thing *goods) {
    if (thing_is_creature(goods)) {
        return victim_has_bounty(goods) && victim_is_lesser(goods)
                   ? price_by_heart(game, goods->kind, LIVE_NUGGETS)
                   : 0;
    }
    if (goods->kind == THING_BODY) {
        return price_by_heart(game, remains_of(goods)->of, BODY_NUGGETS);
    }
    if (goods->kind == THING_IDOL) {
        return treasure_value(game, THING_IDOL) * 3 / 2;
    }
    return kind_spawns(goods->kind).where && goods->timer == 0 ? ware_price(game, goods->kind) / 2
                                                               : 0;
}

static void sell(Game *game, Player *player, Thing *goods) {
    if (goods->for_sale || !has_buyer(game, goods)) {
        return;
    }
    // Of a tool with something in it, he wants only that.
    const bool is_tool = kind_spawns(goods->kind).where & SPAWN_AS_GEAR;
    const Thing inside = thing_made(
        is_tool && thing_has(goods, TRAIT_CONTAINER) ? container_of(goods)->contents : THING_NONE,
        0, 0);
    const uint32_t price = offer_for(game, inside.kind != THING_NONE ? &inside : goods);
    if (price == 0) {
        return;
    }
    player->gold += price;
    ai_event(game, goods, EVENT_CHIME);
    if (inside.kind != THING_NONE) {
        container_of(goods)->contents = THING_NONE;
    } else if (is_tool) {
        goods->for_sale = true;
        goods->thrower = 0; // so that it is not stolen, wherever it slides to
    } else {
        things_remove(&game->things, goods);
    }
}

DEFINE_KIND(PEDLARS_LICENCE) = {
    .text =
        {.name = "PEDLAR'S LICENCE",
         .entry =
             "KEEPERS BUY WHAT YOU PUT DOWN BESIDE THEM: TOOLS, IDOLS, CREATURES DEAD OR ALIVE."},
    .rules = {.size_px = {10, 10}, .worth = 3000, .traits = WORN},
    .spawns = {.where = GEAR, .weight = 3, .trades = TRADE_OUTFITS},
    .look = {.sprite = SPRITE_TRINKETS, .frame = 7},
};

DEFINE_WORN(PEDLARS_LICENCE) = {.kind = THING_PEDLARS_LICENCE, .on_put_down = sell};
