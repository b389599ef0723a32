#include "game/sim/things/wake.h"

#include "engine/entities/waking.h"
#include "game/sim/floor/liquids.h"
#include "game/sim/floor/spawn_tables.h"
#include "game/sim/floor/stream.h"
#include "game/sim/things/kind.h"

_Static_assert(WORTH_VITAL >= WAKE_VITAL_WORTH, "keys must wake even into a full pool");

static EntityKind kind_in_slot(const void *game, Tile slot, int x, int y) {
    return spawn_kind_in_slot(game, slot, x, y);
}

static void wake_from_slot(void *game, EntityKind kind, Tile slot, int x, int y) {
    spawn_from_slot(game, kind, tile_kind(slot), x, y);
}

static void wake_from_store(void *context, int index) {
    Game *game = context;
    Thing *thing = store_take(&game->store, index, &game->things);
    // Lava may have turned to rock round it while it slept.
    if (liquids_have_buried(game, thing)) {
        things_remove(&game->things, thing);
    }
}

static void put_to_sleep(void *game, void *thing) {
    wake_put_to_sleep(game, thing);
}

static bool never_sleeps(const void *thing) {
    return wake_never_sleeps(thing);
}

static const WakeHooks hooks = {
    .kind_in_slot = kind_in_slot,
    .wake_from_slot = wake_from_slot,
    .wake_from_store = wake_from_store,
    .put_to_sleep = put_to_sleep,
    .never_sleeps = never_sleeps,
    .worth = store_worth,
};

void wake_step(Game *game) {
    const Anchors anchors = stream_anchors(game);
    const Waking waking = {
        .game = game,
        .hooks = &hooks,
        .pool = POOL(&game->things),
        .reserved = THINGS_RESERVED,
        .store = SLEEPERS(&game->store),
        .awake = game->awake,
        .map = &game->terrain.map,
        .changed = &game->changed_tiles,
        .crowded = &game->wake_again,
        .retrying = &game->waking_again,
    };
    waking_step(&waking, &anchors, game->floor_ticks);
}
