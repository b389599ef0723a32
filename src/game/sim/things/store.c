#include "game/sim/things/store.h"

#include "game/sim/things/kind.h"

int store_worth(int kind) {
    const KindRules rules = kind_rules((ThingKind)kind);
    return rules.gold + rules.worth;
}

void store_put(Store *store, const Thing *thing) {
    int index = store->count;
    if (store->count < STORE_CAPACITY) {
        store->count++;
    } else {
        index = 0;
        for (int i = 1; i < STORE_CAPACITY; i++) {
            if (store_worth(store->list[i].kind) < store_worth(store->list[index].kind)) {
                index = i;
            }
        }
        if (store_worth(thing->kind) <= store_worth(store->list[index].kind)) {
            return;
        }
    }
    store->list[index] = (Sleeper){.x_px = (uint16_t)fixed_floor(thing->body.x),
                                   .y_px = (uint16_t)fixed_floor(thing->body.y),
                                   .kind = thing->kind,
                                   .health = thing->health,
                                   .phase = thing->phase,
                                   .timer = thing->timer,
                                   .facing = thing->facing,
                                   .for_sale = thing->for_sale};
    bytes_copy(store->list[index].state, thing->state, sizeof thing->state);
}

Thing *store_take(Store *store, int index, Things *things) {
    const Sleeper sleeper = store->list[index];
    store->list[index] = store->list[--store->count];
    store->list[store->count] = (Sleeper){0};
    Thing *thing = things_add(things, sleeper.kind, FIXED(sleeper.x_px), FIXED(sleeper.y_px));
    bytes_copy(thing->state, sleeper.state, sizeof thing->state);
    thing->health = sleeper.health;
    thing->phase = sleeper.phase;
    thing->timer = sleeper.timer;
    thing->facing = sleeper.facing;
    thing->for_sale = sleeper.for_sale;
    return thing;
}
