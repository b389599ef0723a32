#include "content/npcs/shop.h"

#include "engine/hash.h"
#include "game/sim/floor/spawn_tables.h"
#include "game/sim/floor/spots.h"
#include "game/sim/player/explorer.h"
#include "game/sim/player/hands.h"
#include "game/sim/player/touch.h"
#include "game/sim/things/ai_senses.h"
#include "game/sim/things/wares.h"

#define DRAWN_WARE_PERCENT 40
#define LEAST_STRIDE 11

bool shop_has_tile(const FloorPlan *plan, int x, int y) {
    const int room = plan_room_at(plan, x / CELL_WIDTH, y / CELL_HEIGHT);
    // One whose spot went to a door or a key has no keeper, and so is only a room with chests.
    return room != NO_ROOM && plan->rooms[room].role == ROLE_SHOP &&
           plan->rooms[room].spot == TILE_SLOT_SUPPLIES;
}

void shop_wronged(Game *game, const Thing *at) {
    if (!shops_of(game)->outlawed && !game->run.calm) {
        shops_of(game)->outlawed = true;
        ai_event(game, at, EVENT_ALARM);
    }
}

static bool is_in_shop(const Game *game, const Body *body) {
    return shop_has_tile(&game->plan, tile_containing(body->x),
                         tile_containing(body_middle_y(body)));
}

static uint32_t common_factor(uint32_t a, uint32_t b) {
    while (b > 0) {
        const uint32_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

// A few shelves draw by weight, which favours supplies. The rest stride through the list of gear by
// their place in the room, so that they differ. The stride is one that reaches every piece.
static ThingKind ware_on_shelf(const Game *game, int x, int y) {
    const uint32_t luck = hash_place(game->plan.seed, x, y);
    const uint32_t count = spawn_count(game, SPAWN_AS_GEAR);
    if (count == 0 || (luck >> 20) % 100 < DRAWN_WARE_PERCENT) {
        return spawn_draw(game, SPAWN_IN_SHOP, luck);
    }
    uint32_t stride = LEAST_STRIDE;
    while (common_factor(stride, count) > 1) {
        stride++;
    }
    const uint32_t place = (uint32_t)(x + y * CELL_WIDTH);
    return spawn_pick(game, SPAWN_AS_GEAR, game->plan.seed / 2 + place * stride);
}

static ThingKind fill_slot(const Game *game, TileKind slot, int x, int y, ThingKind kind) {
    if (slot == TILE_SLOT_CHEST && shop_has_tile(&game->plan, x, y)) {
        return ware_on_shelf(game, x, y);
    }
    return slot == TILE_SLOT_SUPPLIES && shop_has_tile(&game->plan, x, y) ? THING_BROKER : kind;
}

static void put_on_sale(Game *game, Thing *thing, TileKind slot) {
    thing->for_sale = slot == TILE_SLOT_CHEST && !shops_of(game)->outlawed &&
                      shop_has_tile(&game->plan, thing->home_x, thing->home_y);
}

static void guard_exit(Game *game) {
    const FloorPlan *plan = &game->plan;
    if (shops_of(game)->outlawed && !game->run.calm && plan->spec.builder < BUILDER_TUTORIAL) {
        spots_put(game, THING_BAILIFF, plan->exit_x, plan->exit_y);
    }
}

static void on_blow(Game *game, Thing *thing, const Blow *blow) {
    if (thing->for_sale && blow->player && blow->cause == CAUSE_BLAST) {
        shop_wronged(game, thing);
    }
}

// Shows a player the ware, and sells it if they press up and can pay. It is put on, or into their
// hands; with their hands full, a tool stays where it lies.
static void offer(Game *game, Player *player, Input pressed) {
    const Thing *found = ware_at(game, player);
    if (!found) {
        return;
    }
    Thing *ware = &game->things.list[found - game->things.list];
    explorer_show(player, ware->kind, GLANCE_TICKS);
    if (!(pressed & MOVE_UP)) {
        return;
    }
    const uint32_t price = ware_price(game, ware->kind);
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

// Only a player in a shop can lift a ware, so that nobody steals by accident one that a blast has
// scattered. In Calm, where nobody would chase a thief, none can.
static bool may_lift(const Game *game, const Player *player) {
    return !game->run.calm && is_in_shop(game, &player->mover.body);
}

// A ware keeps its price, wherever it lies, until it is bought or the party is outlawed, as they
// are if one of them carries or throws it out of the shop.
static void watch_for_theft(Game *game, Thing *ware) {
    // What is held sticks out ahead, so it is the holder who has to have left.
    const Body *body = ware->holder ? &game->players[ware->holder - 1].mover.body : &ware->body;
    if ((ware->holder || ware->thrower) && !is_in_shop(game, body)) {
        shop_wronged(game, ware);
    }
    ware->for_sale = !shops_of(game)->outlawed;
}

DEFINE_FEATURE(SHOP) = {
    .on_floor_start = guard_exit,
    .fill_slot = fill_slot,
    .on_spawn = put_on_sale,
    .on_blow = on_blow,
    .on_ware_tick = watch_for_theft,
    .on_ware_touch = offer,
    .may_lift_ware = may_lift,
};
