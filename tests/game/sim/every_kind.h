// A hall with a place for every kind of thing, for tests that take in new content by themselves.
#pragma once

#include "game/sim/floor/spawn_tables.h"
#include "game/sim/things/kind.h"
#include "game/sim/things/shot.h"
#include "tests/support/scene.h"
#include "tests/support/testing.h"

typedef struct {
    const char *name;
    unsigned where; // the SPAWN_ bits of the kinds that belong here
    TileKind slot;
    int x, y;
} Place;

static const Place places[] = {
    {"under the roof", SPAWN_UNDER_ROOF, TILE_SLOT_FLYER, 5, 1},
    {"on the ground", ~(unsigned)(SPAWN_UNDER_ROOF | SPAWN_ON_WALL | SPAWN_IN_WATER),
     TILE_SLOT_WALKER, 4, 4},
    {"on the wall", SPAWN_ON_WALL, TILE_SLOT_DART_RIGHT, 1, 4},
    {"in the water", SPAWN_IN_WATER, TILE_SLOT_WALKER, 10, 5},
};

static inline void draw_hall(void) {
    scene_draw("##############\n"
               "#............#\n"
               "#............#\n"
               "#............#\n"
               "#.....1......#\n"
               "########~~~~~#\n"
               "########~~~~~#\n");
}

static inline const char *name_of(ThingKind kind) {
    return kind_rows[kind].name;
}

// Wakes a thing from a slot, with whatever else its usual maker would have given it.
static inline Thing *wake_from_slot(ThingKind kind, TileKind slot, int x, int y) {
    spawn_from_slot(&scene, kind, slot, x, y);
    Thing *thing = scene_find(kind);
    if (thing_has(thing, TRAIT_SHOT)) {
        shot_begin_here(thing);
        body_launch(&thing->body, FIXED(1), -FIXED(1));
        thing->timer = SHOT_TICKS;
    } else if (thing_has(thing, TRAIT_FLEETING)) {
        thing->timer = 1; // it runs out, whether it counts up or down
    }
    scene.arena = (Arena){.full_health = thing->health}; // in case it is a boss
    return thing;
}

// A kind that no slot makes is tried in every place that is clear of rock for its size.
static inline bool belongs(ThingKind kind, const Place *place) {
    const unsigned where = kind_spawns(kind).where;
    const KindRules rules = kind_rules(kind);
    const bool small = rules.size_px.width <= TILE_PX && rules.size_px.height <= TILE_PX;
    return where ? where & place->where : small || place == &places[1];
}

#define EACH_KIND_AND_PLACE(kind, place)                                                           \
    for (ThingKind kind = 1; (kind) < (ThingKind)kind_count; (kind)++)                             \
        for (const Place *(place) = places; (place) < places + COUNT_OF(places); (place)++)        \
            if (belongs(kind, place))
