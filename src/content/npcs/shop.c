#include "content/npcs/shop.h"

#include "engine/hash.h"
#include "game/gen/caves/caves.h"
#include "game/sim/floor/spawn_tables.h"
#include "game/sim/floor/spots.h"
#include "game/sim/player/explorer.h"
#include "game/sim/player/hands.h"
#include "game/sim/player/touch.h"
#include "game/sim/things/ai_senses.h"
#include "game/sim/things/wares.h"

#define DRAWN_WARE_PERCENT 40
#define LEAST_STRIDE 11
#define KEEPER_SALT 0x53484F50U

bool shop_has_tile(const FloorPlan *plan, int x, int y) {
    const int room = plan_room_at(plan, x / CELL_WIDTH, y / CELL_HEIGHT);
    if (room != NO_ROOM && plan->spec.builder == BUILDER_CAVES) {
        return plan->rooms[room].role == ROLE_SHOP &&
               box_contains(caves_stall(plan, &plan->rooms[room]), x, y);
    }
    // One whose spot went to a door or a key has no keeper, and so is only a room with chests.
    return room != NO_ROOM && plan->rooms[room].role == ROLE_SHOP &&
           plan->rooms[room].spot == TILE_SLOT_SUPPLIES;
}

void shop_wronged(Game *game, const Thing *at) {
    Shops *shops = shops_of(game);
    if (!shops->roused && !game->run.calm) {
        *shops = (Shops){.outlawed = true,
                         .floors_wanted = (uint8_t)int_max(shops->floors_wanted, WANTED_FLOORS),
                         .roused = true};
        ai_event(game, at, EVENT_ALARM);
    }
}

static int keeper_weight(int place) {
    return kind_traits(kind_at(place)) & TRAIT_SELLS ? kind_spawns(kind_at(place)).weight : 0;
}

static ThingKind keeper_by(uint32_t seed) {
    int total = 0;
    for (int place = 1; place < kind_count; place++) {
        total += keeper_weight(place);
    }
    int place = 0;
    for (int left = (int)(hash_mix(seed, KEEPER_SALT) % (uint32_t)int_max(total, 1)); left >= 0;) {
        left -= keeper_weight(++place);
    }
    return kind_at(place);
}

ThingKind shop_keeper(const FloorPlan *plan) {
    return keeper_by(plan->seed);
}

// Caves have several shops, each with a keeper of its own.
static ThingKind keeper_at(const FloorPlan *plan, int x, int y) {
    return plan->spec.builder == BUILDER_CAVES
               ? keeper_by(plan->seed + (uint32_t)caves_room_near(plan, x, y))
               : shop_keeper(plan);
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

// A specialist stocks what is of his trade, and anyone else stocks all gear.
static bool is_stocked(Spawn spawn, unsigned trades) {
    return trades ? kind_spawns(spawn.kind).trades & trades : spawn.where & SPAWN_AS_GEAR;
}

// A few shelves draw by weight, which favours supplies. The rest stride through the keeper's stock
// by their place in the room, so that they differ. The stride is one that reaches every piece.
static ThingKind ware_on_shelf(const Game *game, int x, int y) {
    const uint32_t luck = hash_place(game->plan.seed, x, y);
    const unsigned trades = kind_spawns(keeper_at(&game->plan, x, y)).trades;
    const SpawnTable *table = &game->spawn_table;
    uint32_t count = 0;
    for (int i = 0; i < table->count; i++) {
        count += is_stocked(table->list[i], trades);
    }
    if (count == 0 || (luck >> 20) % 100 < (trades ? DRAWN_WARE_PERCENT / 2 : DRAWN_WARE_PERCENT)) {
        return spawn_draw(game, SPAWN_IN_SHOP, luck);
    }
    uint32_t stride = LEAST_STRIDE;
    while (common_factor(stride, count) > 1) {
        stride++;
    }
    const uint32_t place = (uint32_t)(x + y * CELL_WIDTH);
    const Spawn *spawn = table->list;
    for (uint32_t left = (game->plan.seed / 2 + place * stride) % count;
         !is_stocked(*spawn, trades) || left-- > 0;) {
        spawn++;
    }
    return spawn->kind;
}

static ThingKind fill_slot(const Game *game, TileKind slot, int x, int y, ThingKind kind) {
    if (slot == TILE_SLOT_CHEST && shop_has_tile(&game->plan, x, y)) {
        return ware_on_shelf(game, x, y);
    }
    return slot == TILE_SLOT_SUPPLIES && shop_has_tile(&game->plan, x, y)
               ? keeper_at(&game->plan, x, y)
               : kind;
}

static void put_on_sale(Game *game, Thing *thing, TileKind slot) {
    thing->for_sale = slot == TILE_SLOT_CHEST && !shops_of(game)->roused &&
                      shop_has_tile(&game->plan, thing->home_x, thing->home_y);
}

// A wanted party finds the fine box at the entrance, and a bailiff at the exit.
static void on_floor_start(Game *game) {
    const FloorPlan *plan = &game->plan;
    Shops *shops = shops_of(game);
    const int floors = shops->outlawed ? shops->floors_wanted : 0;
    *shops = (Shops){.outlawed = floors > 0, .floors_wanted = (uint8_t)int_max(floors - 1, 0)};
    if (!shops->outlawed || game->run.calm || plan->spec.builder >= BUILDER_TUTORIAL) {
        return;
    }
    spots_put(game, THING_BAILIFF, plan->exit_x, plan->exit_y);
    Thing *box = things_add(&game->things, THING_FINE_BOX, tile_middle(plan->entrance_x),
                            tile_start(plan->entrance_y + 1));
    if (box) {
        box->for_sale = true;
    }
}

static void on_blow(Game *game, Thing *thing, const Blow *blow) {
    if (thing->for_sale && harm_blame(blow) && blow->cause == CAUSE_BLAST) {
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

// A ware keeps its price, wherever it lies, until it is bought or the keeper is roused, as he
// is if anyone carries or throws it out of the shop.
static void watch_for_theft(Game *game, Thing *ware) {
    // What is held sticks out ahead, so it is the holder who has to have left.
    const Body *body = ware->holder ? &game->players[ware->holder - 1].mover.body : &ware->body;
    if ((ware->holder || ware->thrower) && !is_in_shop(game, body)) {
        shop_wronged(game, ware);
    }
    if (shops_of(game)->roused) {
        ware->for_sale = false;
    }
}

DEFINE_FEATURE(SHOP) = {
    .on_floor_start = on_floor_start,
    .fill_slot = fill_slot,
    .on_spawn = put_on_sale,
    .on_blow = on_blow,
    .on_ware_tick = watch_for_theft,
    .on_ware_touch = offer,
    .may_lift_ware = may_lift,
};

// Once this floor's keeper has been roused, it is too late for that.
static void pay_fine(Game *game, const Thing *box, Player *player) {
    (void)box, (void)player;
    if (!shops_of(game)->roused) {
        *shops_of(game) = (Shops){.pardoned = true};
    }
}

// It is a ware, so that it has a price and is bought like any other.
DEFINE_KIND(FINE_BOX) = {
    .text = {.name = "YOUR FINE",
             .entry = "PAY, AND ALL IS FORGIVEN. OR LIE LOW FOR A FEW FLOORS."},
    .rules = {.size_px = {14, 16},
              .worth = 12000,
              .traits = TRAIT_FIXED | TRAIT_COLLECTED,
              .on_collect = pay_fine},
    .look = {.sprite = SPRITE_FINE_BOX, .poses = {2}, .frame_ticks = 40},
};
