// Who turns up where.
#include "content/kinds/npcs.h"
#include "content/kinds/gear.h"
#include "engine/hash.h"
#include "game/gen/catalog.h"
#include "game/sim/floor/clock.h"
#include "game/sim/floor/shop.h"
#include "game/sim/floor/spawn_tables.h"
#include "game/sim/things/wake.h"

#define STRAY_PERCENT 85
#define DRAWN_WARE_PERCENT 40
#define WARE_STRIDE 11 // a prime

_Static_assert(GEAR_COUNT % WARE_STRIDE != 0, "the stride must reach every piece of gear");

// No slot stands for these, so they begin in the store unless a player is near.
static void settle(Game *game, ThingKind kind, int x, int y) {
    const Thing thing = thing_made(kind, tile_middle(x), tile_start(y + 1));
    if (wake_has_tile(game, x, y)) {
        wake_drop(game, kind, thing.body.x, thing.body.y);
    } else {
        store_put(&game->store, &thing);
    }
}

// Every room has a spot, which is proven to be reachable. This takes one that
// is not in use, in a side room if it can, and returns that room or NO_ROOM.
static int settle_on_spot(Game *game, ThingKind kind, int taken_room) {
    const FloorPlan *plan = &game->plan;
    const uint32_t seed = hash_mix(plan->seed, kind);
    int best = NO_ROOM;
    uint32_t best_merit = 0;
    for (int i = 0; i < plan->room_count; i++) {
        const Room *room = &plan->rooms[i];
        const bool vacant = room->template != 0 && room->spot == TILE_AIR && room->steps > 0 &&
                            i != plan->exit_room && i != taken_room;
        const uint32_t merit = hash_mix(seed, (uint32_t)i) >> 1 | (uint32_t)!room->on_path << 31;
        if (vacant && merit >= best_merit) {
            best = i;
            best_merit = merit;
        }
    }
    if (best != NO_ROOM) {
        const Room *room = &plan->rooms[best];
        const TemplateHead head = catalog_head(room);
        settle(game, kind, room->x * CELL_WIDTH + head.spot_x, room->y * CELL_HEIGHT + head.spot_y);
    }
    return best;
}

static bool has_supplies(const FloorPlan *plan) {
    for (int i = 0; i < plan->room_count; i++) {
        if (plan->rooms[i].spot == TILE_SLOT_SUPPLIES && plan->rooms[i].role != ROLE_SHOP) {
            return true;
        }
    }
    return false;
}

void npcs_begin(Game *game) {
    const FloorPlan *plan = &game->plan;
    clock_begin(game);
    if (plan->spec.builder >= BUILDER_TUTORIAL) {
        return;
    }
    const bool has_stray = hash_mix(plan->seed, 0) % 100 < STRAY_PERCENT;
    const int stray_room = has_stray ? settle_on_spot(game, THING_STRAY, NO_ROOM) : NO_ROOM;
    const ThingKind owl = owl_of_floor(game);
    if (owl != THING_NONE) {
        settle_on_spot(game, owl, stray_room);
    }
    if (plan->spec.chapter == CHAPTER_FOUNDRY && !has_supplies(plan)) {
        settle_on_spot(game, THING_GEAR_PRESS, stray_room);
    }
    if (game->npcs.outlawed && !game->run.calm) {
        settle(game, THING_BAILIFF, plan->exit_x, plan->exit_y);
    }
}

// A few shelves draw by weight, which favours supplies. The rest stride through
// the list of gear by their place in the room, so that they differ.
static ThingKind ware_at(const Game *game, int x, int y) {
    const uint32_t luck = hash_place(game->plan.seed, x, y);
    if ((luck >> 20) % 100 < DRAWN_WARE_PERCENT) {
        return spawn_draw(game, SPAWN_IN_SHOP, luck);
    }
    const uint32_t place = (uint32_t)(x + y * CELL_WIDTH);
    return (ThingKind)(THING_FIRST_WORN + (game->plan.seed / 2 + place * WARE_STRIDE) % GEAR_COUNT);
}

ThingKind npcs_slot_kind(const Game *game, TileKind slot, int x, int y, ThingKind kind) {
    const FloorPlan *plan = &game->plan;
    if (slot == TILE_SLOT_CHEST && shop_has_tile(plan, x, y)) {
        return ware_at(game, x, y);
    }
    if (slot == TILE_SLOT_SUPPLIES && shop_has_tile(plan, x, y)) {
        return THING_BROKER;
    }
    if (slot == TILE_SLOT_SUPPLIES && plan->spec.chapter >= CHAPTER_FOUNDRY) {
        return THING_GEAR_PRESS;
    }
    return slot == TILE_SLOT_HEALING && plan->spec.chapter >= CHAPTER_CATACOMBS ? THING_TEA_URN
                                                                                : kind;
}

void npcs_slot_woken(Game *game, Thing *thing, TileKind slot) {
    const int x = thing->home_x;
    const int y = thing->home_y;
    thing->for_sale =
        slot == TILE_SLOT_CHEST && !game->npcs.outlawed && shop_has_tile(&game->plan, x, y);
    if (thing->kind == THING_STRONGBOX || thing->kind == THING_POWDER_CHEST) {
        container_of(thing)->contents =
            (ThingKind)(THING_FIRST_WORN + hash_place(game->plan.seed, y, x) % GEAR_COUNT);
    }
}
