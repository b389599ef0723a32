#include "game/sim/things/store.h"

#include "game/sim/things/kind.h"

int store_worth(ThingKind kind) {
    const KindRules rules = kind_rules(kind);
    return rules.gold + rules.worth;
}

void store_put(Store *store, const Thing *thing) {
    Sleeper *sleeper = sleepers_add(SLEEPERS(store), thing, store_worth);
    if (sleeper) {
        bytes_copy(sleeper->state, thing->state, sizeof thing->state);
        sleeper->health = thing->health;
        sleeper->phase = thing->phase;
        sleeper->timer = thing->timer;
        sleeper->facing = thing->facing;
        sleeper->for_sale = thing->for_sale;
        sleeper->blame = thing->blame;
    }
}

Thing *store_take(Store *store, int index, Things *things) {
    const Sleeper sleeper = store->list[index];
    sleepers_remove(SLEEPERS(store), index);
    Thing *thing = things_add(things, sleeper.kind, FIXED(sleeper.x_px), FIXED(sleeper.y_px));
    bytes_copy(thing->state, sleeper.state, sizeof thing->state);
    thing->health = sleeper.health;
    thing->phase = sleeper.phase;
    thing->timer = sleeper.timer;
    thing->facing = sleeper.facing;
    thing->for_sale = sleeper.for_sale;
    thing->blame = sleeper.blame;
    thing->blame_ticks = sleeper.blame ? BLAME_TICKS : 0;
    return thing;
}
