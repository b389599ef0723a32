#include "engine/entities/waking.h"

#define RETRY_TICKS 4

_Static_assert(WAKE_STEP > 0 && (WAKE_STEP & (WAKE_STEP - 1)) == 0, "WAKE_STEP is a power of 2");

// --- Going to sleep ---

static bool may_sleep(const Waking *waking, const Entity *entity) {
    return !waking->hooks->never_sleeps || !waking->hooks->never_sleeps(entity);
}

static void sleep_distant(const Waking *waking) {
    for (int i = 0; i < *waking->pool.end; i++) {
        Entity *entity = pool_at(waking->pool, i);
        if (entity->kind != ENTITY_NONE &&
            !awake_has_feet(waking->awake, entity->body.x, entity->body.y) &&
            may_sleep(waking, entity)) {
            waking->hooks->put_to_sleep(waking->game, entity);
        }
    }
}

// Makes room in a pool that is full.
static void sleep_cheapest(const Waking *waking) {
    Entity *cheapest = NULL;
    int least = INT32_MAX;
    for (int i = 0; i < *waking->pool.end; i++) {
        Entity *entity = pool_at(waking->pool, i);
        const int worth = waking->hooks->worth(entity->kind);
        if (worth < least && may_sleep(waking, entity)) {
            least = worth;
            cheapest = entity;
        }
    }
    if (cheapest) {
        waking->hooks->put_to_sleep(waking->game, cheapest);
        *waking->crowded = true;
    }
}

// --- Waking ---

// True if the pool can take a kind now. If not, it will be tried again.
static bool find_room(const Waking *waking, EntityKind kind) {
    const EntityPool pool = waking->pool;
    if (*pool.count < pool.capacity - waking->reserved) {
        return true;
    }
    KindWorth *const worth = waking->hooks->worth;
    const bool vital = kind != ENTITY_NONE && worth && worth(kind) >= WAKE_VITAL_WORTH;
    if (vital && *pool.count == pool.capacity) {
        sleep_cheapest(waking);
    }
    const bool room = vital && *pool.count < pool.capacity;
    *waking->crowded |= !room;
    return room;
}

static void wake_slots(const Waking *waking, Box area) {
    const TileMap *map = waking->map;
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            const Tile tile = *tilemap_run(map, x, y);
            if (!(tile_traits_in(map->defs, tile) & TILE_IS_SLOT) ||
                changed_tiles_get(waking->changed, x, y)) {
                continue;
            }
            const EntityKind kind = waking->hooks->kind_in_slot(waking->game, tile, x, y);
            if (kind != ENTITY_NONE && find_room(waking, kind)) {
                waking->hooks->wake_from_slot(waking->game, kind, tile, x, y);
                changed_tiles_set(waking->changed, x, y);
            }
        }
    }
}

// Wakes the slots in the part of `now` that is not in `before`.
static void wake_new_slots(const Waking *waking, Box now, Box before) {
    if (!box_overlaps(now, before)) {
        wake_slots(waking, now);
        return;
    }
    const Box kept = box_clipped(now, before);
    wake_slots(waking, (Box){now.left, now.top, now.right, kept.top});
    wake_slots(waking, (Box){now.left, kept.bottom, now.right, now.bottom});
    wake_slots(waking, (Box){now.left, kept.top, kept.left, kept.bottom});
    wake_slots(waking, (Box){kept.right, kept.top, now.right, kept.bottom});
}

static void wake_sleepers(const Waking *waking, Box area) {
    // Feet on the line between two rows are in the upper one.
    const Box feet_px = {area.left * TILE_PX, area.top * TILE_PX + 1, area.right * TILE_PX,
                         area.bottom * TILE_PX + 1};
    const Sleepers store = waking->store;
    for (int i = *store.count - 1; i >= 0; i--) {
        const AnySleeper *sleeper = sleepers_at(store, i);
        if (box_contains(feet_px, sleeper->x_px, sleeper->y_px) &&
            find_room(waking, sleeper->kind)) {
            waking->hooks->wake_from_store(waking->game, i);
        }
    }
}

// --- Each tick ---

static Box area_round(Anchor anchor, const TileMap *map) {
    const int mask = ~(WAKE_STEP - 1);
    return box_clipped((Box){(anchor.x - AWAKE_TILES_X) & mask, (anchor.y - AWAKE_TILES_Y) & mask,
                             (anchor.x + AWAKE_TILES_X + WAKE_STEP) & mask,
                             (anchor.y + AWAKE_TILES_Y + WAKE_STEP) & mask},
                       tilemap_bounds(map));
}

// Entities that could not wake into a full pool are tried again. That is costly, so it is done in
// one area at a time, and not often. Returns that area's index, or -1.
static int area_to_retry(const Waking *waking, uint32_t tick) {
    const int turn = (int)(tick % (RETRY_TICKS * MAX_PLAYERS));
    if (turn == 0) {
        *waking->retrying = *waking->crowded;
        *waking->crowded = false;
    }
    return *waking->retrying && turn % RETRY_TICKS == 0 ? turn / RETRY_TICKS : -1;
}

// Wakes what is new in each area that has moved from `before`, and everything in the one to retry.
static void wake_areas(const Waking *waking, const Box *before, int count, int retry) {
    for (int i = 0; i < count; i++) {
        const Box area = waking->awake[i];
        if (i == retry || !box_equals(before[i], area)) {
            wake_sleepers(waking, area);
            const bool whole_area = i == retry && find_room(waking, ENTITY_NONE);
            wake_new_slots(waking, area, whole_area ? (Box){0} : before[i]);
        }
    }
}

void waking_step(const Waking *waking, const Anchors *anchors, uint32_t tick) {
    Box before[MAX_PLAYERS];
    bool moved = false;
    for (int i = 0; i < anchors->count; i++) {
        const Box area = area_round(anchors->list[i], waking->map);
        before[i] = waking->awake[i];
        waking->awake[i] = area;
        moved |= !box_equals(before[i], area);
    }
    const int retry = area_to_retry(waking, tick);
    if (moved) {
        sleep_distant(waking);
    }
    if (moved || retry >= 0) {
        wake_areas(waking, before, anchors->count, retry);
    }
}
