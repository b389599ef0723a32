#include "game/sim/things/wake.h"

#include "game/sim/floor/spawn_tables.h"
#include "game/sim/floor/stream.h"
#include "game/sim/things/kind.h"

#define RETRY_TICKS 4

_Static_assert(AWAKE_TILES_X + WAKE_STEP - 1 + WAKE_MARGIN <= RESIDENT_TILES_X &&
                   AWAKE_TILES_Y + WAKE_STEP - 1 + WAKE_MARGIN <= RESIDENT_TILES_Y,
               "the margin round the awake area must be resident");

bool wake_covers(const Game *game, Box tiles) {
    tiles = box_clipped(tiles, tilemap_bounds(&game->terrain.map));
    for (int i = 0; i < MAX_PLAYERS; i++) {
        if (box_equals(box_clipped(tiles, game->awake[i]), tiles)) {
            return true;
        }
    }
    return false;
}

bool wake_has_left(const Game *game, const Thing *thing) {
    return !wake_has_point(game, thing->body.x, thing->body.y) && !thing->holder &&
           !thing_has(thing, TRAIT_ROAMS);
}

void wake_put_to_sleep(Game *game, Thing *thing) {
    // One whose slot is in sight cannot go back to it without seeming to come from nowhere.
    if (thing->untouched && !wake_has_tile(game, thing->home_x, thing->home_y)) {
        changed_tiles_clear(&game->changed_tiles, thing->home_x, thing->home_y);
    } else if (!thing_has(thing, TRAIT_FLEETING)) {
        store_put(&game->store, thing);
    }
    things_remove(&game->things, thing);
}

Thing *wake_drop(Game *game, ThingKind kind, Fixed x, Fixed y) {
    Thing *thing = things_add(&game->things, kind, x, y);
    if (!thing) {
        const Thing waiting = thing_made(kind, x, y);
        store_put(&game->store, &waiting);
        game->wake_again = true;
    }
    return thing;
}

// Sends the least valuable thing that nobody holds to wait in the store.
static void make_room(Game *game) {
    Thing *least = NULL;
    for (int i = 0; i < game->things.end; i++) {
        Thing *thing = &game->things.list[i];
        if (!thing->holder && !thing_has(thing, TRAIT_ROAMS) &&
            (!least || store_worth(thing->kind) < store_worth(least->kind))) {
            least = thing;
        }
    }
    if (least) {
        wake_put_to_sleep(game, least);
        game->wake_again = true;
    }
}

// Keys come even into a full pool, since a floor cannot be finished without them.
static bool has_room(Game *game, ThingKind kind) {
    const bool vital = kind_rules(kind).worth == WORTH_VITAL;
    if (vital && game->things.count == MAX_THINGS) {
        make_room(game);
    }
    const bool room = game->things.count < MAX_THINGS - (vital ? 0 : THINGS_RESERVED);
    game->wake_again |= !room;
    return room;
}

static void wake_slots(Game *game, Box area) {
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            const Tile slot = tilemap_at(&game->terrain.map, x, y);
            if (!tile_is_slot(slot) || changed_tiles_get(&game->changed_tiles, x, y)) {
                continue;
            }
            const ThingKind kind = spawn_kind_in_slot(game, slot, x, y);
            if (kind != THING_NONE && has_room(game, kind)) {
                spawn_from_slot(game, kind, tile_kind(slot), x, y);
                changed_tiles_set(&game->changed_tiles, x, y);
            }
        }
    }
}

// Wakes the slots in the part of `now` that is not in `before`.
static void wake_new_slots(Game *game, Box now, Box before) {
    const Box kept = box_clipped(now, before);
    if (!box_overlaps(now, before)) {
        wake_slots(game, now);
        return;
    }
    wake_slots(game, (Box){now.left, now.top, now.right, kept.top});
    wake_slots(game, (Box){now.left, kept.bottom, now.right, now.bottom});
    wake_slots(game, (Box){now.left, kept.top, kept.left, kept.bottom});
    wake_slots(game, (Box){kept.right, kept.top, now.right, kept.bottom});
}

static void wake_sleepers(Game *game, Box area) {
    // Feet on the line between two rows are in the upper one.
    const Box feet_px = {area.left * TILE_PX, area.top * TILE_PX + 1, area.right * TILE_PX,
                         area.bottom * TILE_PX + 1};
    for (int i = game->store.count - 1; i >= 0; i--) {
        const Sleeper *sleeper = &game->store.list[i];
        if (box_contains(feet_px, sleeper->x_px, sleeper->y_px) && has_room(game, sleeper->kind)) {
            store_take(&game->store, i, &game->things);
        }
    }
}

static void sleep_distant(Game *game) {
    for (int i = 0; i < game->things.end; i++) {
        Thing *thing = &game->things.list[i];
        if (thing->kind != THING_NONE && wake_has_left(game, thing)) {
            wake_put_to_sleep(game, thing);
        }
    }
}

static Box area_round(Anchor anchor, const TileMap *map) {
    const int mask = ~(WAKE_STEP - 1);
    return box_clipped((Box){(anchor.x - AWAKE_TILES_X) & mask, (anchor.y - AWAKE_TILES_Y) & mask,
                             (anchor.x + AWAKE_TILES_X + WAKE_STEP) & mask,
                             (anchor.y + AWAKE_TILES_Y + WAKE_STEP) & mask},
                       tilemap_bounds(map));
}

// What found the pool full is looked for again. That is costly, so it is done round one player
// at a time, and not often. Returns that player, or -1.
static int whose_turn_to_retry(Game *game) {
    const int turn = (int)(game->floor_ticks % (RETRY_TICKS * MAX_PLAYERS));
    if (turn == 0) {
        game->waking_again = game->wake_again;
        game->wake_again = false;
    }
    return game->waking_again && turn % RETRY_TICKS == 0 ? turn / RETRY_TICKS : -1;
}

void wake_step(Game *game) {
    Anchor anchors[MAX_PLAYERS];
    Box before[MAX_PLAYERS];
    const int count = stream_anchors(game, anchors);
    const int retry = whose_turn_to_retry(game);
    bool moved = false;
    for (int i = 0; i < count; i++) {
        before[i] = game->awake[i];
        game->awake[i] = area_round(anchors[i], &game->terrain.map);
        moved |= !box_equals(before[i], game->awake[i]);
    }
    if (moved) {
        sleep_distant(game);
    }
    for (int i = 0; i < count; i++) {
        if (i == retry || !box_equals(before[i], game->awake[i])) {
            wake_sleepers(game, game->awake[i]);
            const bool everywhere = i == retry && has_room(game, THING_NONE); // for anything
            wake_new_slots(game, game->awake[i], everywhere ? (Box){0} : before[i]);
        }
    }
}
