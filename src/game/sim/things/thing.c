#include "game/sim/things/thing.h"

#include "game/sim/things/kind.h"

Thing thing_made(ThingKind kind, Fixed x, Fixed y) {
    const KindRules rules = kind_rules(kind);
    return (Thing){
        .body = {.x = x,
                 .y = y,
                 .half_width_px = rules.size_px.width / 2,
                 .height_px = rules.size_px.height},
        .kind = kind,
        .health = rules.health,
        .facing = 1,
    };
}

void thing_launch(Thing *thing, Fixed vx, Fixed vy) {
    body_launch(&thing->body, vx, vy);
    thing->body.grounded = false;
    thing->resting = false;
}

Thing *things_add(Things *things, ThingKind kind, Fixed x, Fixed y) {
    const Thing thing = thing_made(kind, x, y);
    return pool_add(POOL(things), &thing);
}

void things_remove(Things *things, Thing *thing) {
    pool_remove(POOL(things), thing);
}

ThingId things_id(const Things *things, const Thing *thing) {
    CHECK(thing >= things->list && thing < things->list + MAX_THINGS); // and so is no copy
    return pool_id(POOL((Things *)things), thing);
}

Thing *things_find(Things *things, ThingId id) {
    return pool_find(POOL(things), id);
}

void things_drop_stale_links(Things *things) {
    for (int i = 0; i < things->end; i++) {
        Thing *thing = &things->list[i];
        if (thing->link && !things_find(things, thing->link)) {
            thing->link = 0;
        }
    }
}

void things_note_place(Things *things, const Thing *thing) {
    pool_note_place(POOL(things), thing);
}

void things_index(Things *things) {
    pool_reindex(POOL(things));
}

ThingSearch things_search(Things *things, Box box) {
    return (ThingSearch){things, pool_search(POOL(things), box)};
}

bool things_search_next(ThingSearch *search, Thing **found) {
    *found = pool_search_next(POOL(search->things), &search->untried);
    return *found != NULL;
}
