// Where things sleep once no player is near, if the seed cannot make them
// again: ropes, bombs, and whatever was moved or hurt.
#pragma once

#include "game/sim/things/thing.h"

#define STORE_CAPACITY 512

typedef struct {
    uint16_t x_px, y_px;
    ThingKind kind;
    uint8_t state[THING_STATE_BYTES];
    uint8_t health, phase, timer;
    int8_t facing;
    bool for_sale;
    uint8_t unused;
} Sleeper;

typedef struct {
    Sleeper list[STORE_CAPACITY];
    int32_t count;
    uint8_t unused[4];
} Store;

// What decides which things give way to others.
int store_worth(int kind);

// When the store is full, the least valuable of its contents and the newcomer
// is lost. Keys are the most valuable, and a floor has few, so none ever is.
void store_put(Store *store, const Thing *thing);

// Moves a sleeper into the pool, which must have room. The last takes its index.
Thing *store_take(Store *store, int index, Things *things);
