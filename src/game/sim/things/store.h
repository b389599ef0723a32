// Where things sleep once no player is near, if no slot can make them again: ropes, bombs, and
// whatever was moved or hurt.
//
// Sleep keeps the fields of a Sleeper, and nothing else. Time stops, so a fuse does not burn down.
// The rest is as in a new thing of the kind, which means that a thing wakes:
// - on a whole pixel (rounded up and left), with no velocity, and at its kind's usual size;
// - neither burning, stunned nor flashing, and thrown by nobody, though it keeps its blame;
// - in its first pose, until its behaviour sets one;
// - with no `link`, and with a new id, so links to it are stale too;
// - no longer `untouched`, and with no home.
// So a behaviour must keep whatever has to last in `state`, `phase` or `timer`.
//
// An untouched thing whose slot is out of every awake area is not stored. It keeps nothing, and its
// slot makes it afresh. Any other with TRAIT_FLEETING simply ends.
#pragma once

#include "engine/entities/sleepers.h"
#include "game/sim/things/thing.h"

#define STORE_CAPACITY 512

typedef struct {
    SLEEPER_FIELDS; // `x_px`, `y_px` and `kind`
    uint8_t state[THING_STATE_BYTES];
    uint8_t health, phase, timer;
    int8_t facing;
    bool for_sale;
    Blame blame;
} Sleeper;

// `list` and `count`: see engine/entities/sleepers.h.
typedef SLEEPERS_OF(Sleeper, STORE_CAPACITY) Store;

// What decides which things give way to others.
int store_worth(ThingKind kind);

// When the store is full, the least valuable of its contents and the newcomer
// is lost. Keys are the most valuable, and a floor has few, so none ever is.
void store_put(Store *store, const Thing *thing);

// Moves a sleeper into the pool, which must have room. The last takes its index.
Thing *store_take(Store *store, int index, Things *things);
