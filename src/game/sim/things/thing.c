#include "game/sim/things/thing.h"

#include "game/sim/things/kind.h"

_Static_assert(MAX_THINGS <= 256, "the low byte of a ThingId is its slot");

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
    things_note_place(things, thing);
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

void things_drop_stale_links(Things *things) {
    for (int i = 0; i < things->end; i++) {
        Thing *thing = &things->list[i];
        if (thing->link && !things_find(things, thing->link)) {
            thing->link = 0;
        }
    }
}

void things_note_place(Things *things, const Thing *thing) {
    const size_t index = (size_t)(thing - things->list);
    const Box box = body_box(&thing->body);
    for (int x = tile_containing(box.left); x <= tile_containing(box.right); x++) {
        things->columns[x & (INDEX_COLUMNS - 1)].words[index / 64] |= (uint64_t)1 << index % 64;
    }
}

void things_index(Things *things) {
    ZERO(things->columns);
    for (int i = 0; i < things->end; i++) {
        if (things->list[i].kind != THING_NONE) {
            things_note_place(things, &things->list[i]);
        }
    }
}

ThingSearch things_search(Things *things, Box box) {
    ThingSearch search = {.things = things, .box = box};
    for (int x = tile_containing(box.left); x <= tile_containing(box.right); x++) {
        for (int i = 0; i < THING_SET_WORDS; i++) {
            search.untried.words[i] |= things->columns[x & (INDEX_COLUMNS - 1)].words[i];
        }
    }
    return search;
}

bool things_search_next(ThingSearch *search, Thing **found) {
    for (int i = 0; i < THING_SET_WORDS; i++) {
        for (uint64_t *bits = &search->untried.words[i]; *bits;) {
            Thing *thing = &search->things->list[64 * i + __builtin_ctzll(*bits)];
            *bits &= *bits - 1;
            if (box_overlaps(search->box, body_box(&thing->body)) && thing->kind != THING_NONE) {
                *found = thing;
                return true;
            }
        }
    }
    return false;
}
