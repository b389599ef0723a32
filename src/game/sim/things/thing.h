// Everything on a floor but the players and the tiles: creatures, treasure,
// bombs, ropes and traps. Only things near a player are awake and in this pool.
#pragma once

#include "engine/entities/pool.h"
#include "game/sim/reactions/blame.h"
#include "game/tile.h"

// The number of a kind of thing: see game/sim/things/kind.h.
typedef EntityKind ThingKind;
#define THING_NONE ENTITY_NONE
#define MAX_KINDS 512

// A reference that goes stale, rather than wrong, when its thing is removed or sleeps. 0 is none.
typedef EntityId ThingId;

#define THING_STATE_BYTES 4
#define POSE_HIDDEN UINT8_MAX

// store.h says which of these survive sleep.
typedef struct {
    ENTITY_FIELDS; // `body`, `kind`, `generation`, `untouched`, `home_x` and `home_y`

    // These are for its behaviour to use.
    _Alignas(2) uint8_t state[THING_STATE_BYTES]; // see KIND_STATE
    ThingId link; // whatever fired it or sent it flying, if anything
    uint8_t phase, timer;
    uint8_t pose;  // which of its kind's poses is drawn, or POSE_HIDDEN
    int8_t facing; // -1 or 1

    uint8_t health;
    uint8_t hits;    // what it ran into on its last move: BODY_HIT_WALL and so on
    uint8_t holder;  // the carrying player's number from 1, or 0
    uint8_t thrower; // likewise; it cannot hit its thrower while `grace_ticks` runs
    uint8_t grace_ticks;
    uint8_t flash_ticks;  // it has just been hit, and cannot be hit again yet
    uint8_t braced_ticks; // it has just stood up to a blow: the same, but it still bites
    uint8_t stun_ticks, burn_ticks;
    uint8_t steady_ticks; // it has just come round, and cannot be stunned again yet
    Blame blame;          // for what it does, while `blame_ticks` runs: see chain.h
    uint8_t blame_ticks;
    bool resting;  // it lies still, and is moved only every eighth tick
    bool for_sale; // touching does not collect it
} Thing;

#define MAX_THINGS 160
// Waking leaves room for this many, so that bombs and ropes still work in a crowd.
#define THINGS_RESERVED 24

// `list`, `end` and `count`: see engine/entities/pool.h.
typedef POOL_OF(Thing, MAX_THINGS) Things;

// Gives a kind a struct of its own in each thing, which starts all zero and is kept in sleep.
// KIND_STATE(Toad, toad_of) makes `Toad *toad_of(const Thing *)`.
#define KIND_STATE(Type, accessor)                                                                 \
    static inline Type *accessor(const Thing *thing) {                                             \
        return (Type *)thing->state;                                                               \
    }                                                                                              \
    _Static_assert(sizeof(Type) <= THING_STATE_BYTES && _Alignof(Type) <= 2, "state is too big")

// What is inside a thing that has TRAIT_CONTAINER. Any state of its own must start with this.
typedef struct {
    ThingKind contents;
} Container;
KIND_STATE(Container, container_of);

// A thing in its first state, with its feet at (x, y).
Thing thing_made(ThingKind kind, Fixed x, Fixed y);

// Sends a thing off the ground at a velocity.
void thing_launch(Thing *thing, Fixed vx, Fixed vy);

// Returns NULL if the pool is full.
Thing *things_add(Things *things, ThingKind kind, Fixed x, Fixed y);
void things_remove(Things *things, Thing *thing);

ThingId things_id(const Things *things, const Thing *thing);
// Returns NULL if the thing has gone.
Thing *things_find(Things *things, ThingId id);

// Clears each `link` whose thing has gone. Call it now and then: an id comes round again after its
// entry of the pool has been used 255 times.
void things_drop_stale_links(Things *things);

// Tells the index where a thing now is. A behaviour need not, since `motion_step` does after it.
void things_note_place(Things *things, const Thing *thing);
// Makes the index afresh, so that it forgets where things have been.
void things_index(Things *things);

// A search for the things that overlap a box. Use it through EACH_THING_IN.
typedef struct {
    Things *things;
    PoolSearch untried;
} ThingSearch;

ThingSearch things_search(Things *things, Box box);
bool things_search_next(ThingSearch *search, Thing **found);

// A loop over the things that overlap a box, in the pool's order. Its body may add and remove them.
#define EACH_THING_IN(thing, things, box)                                                          \
    for (ThingSearch search = things_search(things, box), *once = &search; once; once = NULL)      \
        for (Thing * (thing) = NULL; things_search_next(&search, &(thing));)
