#include "sim/thing.h"

#include "sim/thing_kinds.h"

Thing thing_made(ThingKind kind, Fixed x, Fixed y) {
    const ThingDef *def = &thing_defs[kind];
    return (Thing){
        .body = {.x = x, .y = y, .half_width_px = def->half_width_px, .height_px = def->height_px},
        .kind = (uint8_t)kind,
        .health = def->health,
        .facing = 1,
    };
}

Thing *things_add(Things *things, ThingKind kind, Fixed x, Fixed y) {
    if (things->count == MAX_THINGS) {
        return NULL;
    }
    int index = things->count == things->end ? things->end : 0;
    while (things->list[index].kind != THING_NONE) {
        index++;
    }
    Thing *thing = &things->list[index];
    const uint8_t generation = (uint8_t)(thing->generation % UINT8_MAX + 1); // never 0
    *thing = thing_made(kind, x, y);
    thing->generation = generation;
    things->count++;
    things->end = int_max(things->end, index + 1);
    return thing;
}

void things_remove(Things *things, Thing *thing) {
    CHECK(thing->kind != THING_NONE);
    *thing = (Thing){.generation = thing->generation};
    things->count--;
    while (things->end > 0 && things->list[things->end - 1].kind == THING_NONE) {
        things->end--;
    }
}

ThingId things_id(const Things *things, const Thing *thing) {
    return (ThingId)(thing->generation << 8 | (thing - things->list));
}

Thing *things_find(Things *things, ThingId id) {
    Thing *thing = &things->list[id & 0xFF];
    return thing->kind != THING_NONE && thing->generation == id >> 8 ? thing : NULL;
}
