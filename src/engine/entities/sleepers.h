// The store, where entities sleep while no player is near. A sleeper is a smaller struct than an
// entity, so that many fit. The engine keeps its kind and its place, rounded down to a pixel.
// Anything else that should survive, the game adds to the struct and copies.
//
//     #include "engine/entities/sleepers.h"
//
//     typedef struct {
//         ENTITY_FIELDS;
//         uint16_t health, flash_ticks;
//     } Bat;
//     typedef struct {
//         SLEEPER_FIELDS;
//         uint16_t health;
//     } SleepingBat;
//     typedef SLEEPERS_OF(SleepingBat, 100) Roost;
//
//     void store_bat(Roost *roost, const Bat *bat) {
//         SleepingBat *sleeper = sleepers_add(SLEEPERS(roost), bat, NULL);
//         if (sleeper) {
//             sleeper->health = bat->health;
//         }
//     }
#pragma once

#include "engine/entities/pool.h"

#if MAP_MAX_WIDTH * TILE_PX <= UINT16_MAX && MAP_MAX_HEIGHT * TILE_PX <= UINT16_MAX
typedef uint16_t SleeperPx;
#else
typedef int32_t SleeperPx;
#endif

#define SLEEPER_FIELDS                                                                             \
    SleeperPx x_px, y_px; /* the middle of the feet */                                             \
    EntityKind kind

// The start of any game's sleeper.
typedef struct MAY_ALIAS {
    SLEEPER_FIELDS;
} AnySleeper;

// Starts all zero.
#define SLEEPERS_OF(Type, capacity)                                                                \
    struct {                                                                                       \
        Type list[capacity];                                                                       \
        int32_t count;                                                                             \
        uint8_t unused[4];                                                                         \
        _Static_assert(sizeof(Type) * (capacity) % 4 == 0, "an odd capacity would leave padding"); \
        _Static_assert(offsetof(Type, x_px) == 0, "SLEEPER_FIELDS must come first");               \
    }

// How the engine sees a store of any type. It holds pointers, so make it afresh for each call.
typedef struct {
    void *list;
    int32_t *count;
    int sleeper_bytes, capacity;
} Sleepers;

#define SLEEPERS(store)                                                                            \
    ((Sleepers){(store)->list, &(store)->count, (int)sizeof(store)->list[0],                       \
                COUNT_OF((store)->list)})

// When there is no room, the kind that is worth least is dropped. With NULL, all are equal.
typedef int KindWorth(EntityKind kind);

static inline AnySleeper *sleepers_at(Sleepers store, int index) {
    return (AnySleeper *)((uint8_t *)store.list + index * store.sleeper_bytes);
}

// Returns a new sleeper, all zero but for the entity's kind and place. In a full store it replaces
// the one that is worth least, if it is worth more; otherwise the result is NULL and it is lost.
void *sleepers_add(Sleepers store, const void *entity, KindWorth *worth);

// The last sleeper takes its index.
void sleepers_remove(Sleepers store, int index);
