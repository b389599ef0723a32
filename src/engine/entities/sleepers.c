#include "engine/entities/sleepers.h"

// The first of the cheapest sleepers, or NULL if none is worth less than `kind`.
static AnySleeper *cheaper_than(Sleepers store, EntityKind kind, KindWorth *worth) {
    AnySleeper *cheapest = NULL;
    int least = worth(kind);
    for (int i = 0; i < *store.count; i++) {
        const int its_worth = worth(sleepers_at(store, i)->kind);
        if (its_worth < least) {
            least = its_worth;
            cheapest = sleepers_at(store, i);
        }
    }
    return cheapest;
}

void *sleepers_add(Sleepers store, const void *entity, KindWorth *worth) {
    const Entity *awake = entity;
    AnySleeper *sleeper = NULL;
    if (*store.count < store.capacity) {
        sleeper = sleepers_at(store, (*store.count)++);
    } else if (worth) {
        sleeper = cheaper_than(store, awake->kind, worth);
    }
    if (sleeper) {
        bytes_fill(sleeper, 0, (size_t)store.sleeper_bytes);
        sleeper->x_px = (SleeperPx)fixed_floor(awake->body.x);
        sleeper->y_px = (SleeperPx)fixed_floor(awake->body.y);
        sleeper->kind = awake->kind;
    }
    return sleeper;
}

void sleepers_remove(Sleepers store, int index) {
    CHECK(index >= 0 && index < *store.count);
    AnySleeper *last = sleepers_at(store, --*store.count);
    bytes_move(sleepers_at(store, index), last, (size_t)store.sleeper_bytes);
    bytes_fill(last, 0, (size_t)store.sleeper_bytes);
}
