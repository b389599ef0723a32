#include "game/sim/things/sleep.h"

#include "game/sim/things/kind.h"

bool wake_never_sleeps(const Thing *thing) {
    return thing->holder || thing_has(thing, TRAIT_ROAMS);
}

bool wake_has_left(const Game *game, const Thing *thing) {
    return !wake_has_point(game, thing->body.x, thing->body.y) && !wake_never_sleeps(thing);
}

void wake_put_to_sleep(Game *game, Thing *thing) {
    if (!awake_send_home(game->awake, &game->changed_tiles, thing) &&
        !thing_has(thing, TRAIT_FLEETING)) {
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
