// Entities wake as a player nears them, and sleep when every player has gone, so a map can hold far
// more than the pool does. Each is in exactly one place:
//
//     its slot    a tile with TILE_IS_SLOT, whose bit in ChangedTiles is clear; this costs nothing
//     the pool    awake (pool.h)
//     the store   asleep, having been moved, hurt or made in play (sleepers.h)
//
// The engine decides when, and the game's hooks do the moving, since only it knows its own types.
// tests/engine/example/cart.c has a whole set.
//
//     #include "engine/entities/waking.h"
//
//     typedef struct { ENTITY_FIELDS; } Bat;
//     typedef struct { SLEEPER_FIELDS; uint16_t unused; } SleepingBat;
//     typedef struct {
//         POOL_OF(Bat, 16) bats;
//         SLEEPERS_OF(SleepingBat, 64) roost;
//         Box awake[MAX_PLAYERS];
//         ChangedTiles changed;
//         TileMap map;
//         uint32_t tick;
//         bool crowded, retrying;
//     } Game;
//
//     void wake_bats(Game *game, const Anchors *anchors, const WakeHooks *hooks) {
//         const Waking waking = {.game = game, .hooks = hooks, .pool = POOL(&game->bats),
//                                .store = SLEEPERS(&game->roost), .awake = game->awake,
//                                .map = &game->map, .changed = &game->changed,
//                                .crowded = &game->crowded, .retrying = &game->retrying};
//         waking_step(&waking, anchors, game->tick);
//     }
//
// Two things are left to the game. Clear `untouched` when an entity is no longer what its slot
// would make. And when one moves out by itself (see awake_has_feet), put it to sleep at once,
// before it reaches tiles that are not resident.
//
// When the pool is full, what should wake stays where it is, and is tried again until it fits.
#pragma once

#include "engine/entities/awake.h"
#include "engine/entities/sleepers.h"
#include "engine/world/chunk_stream.h"

// A kind that is worth this much, such as a key, wakes even into a full pool: the cheapest entity
// there is put to sleep to make room.
#define WAKE_VITAL_WORTH 65535

// The pool has room whenever one of the `wake_` hooks is called.
typedef struct {
    // What a slot holds, or ENTITY_NONE. It must be the same each time that it is asked.
    EntityKind (*kind_in_slot)(const void *game, Tile slot, int x, int y);
    // Adds that to the pool, with `untouched` set and the slot as its home.
    void (*wake_from_slot)(void *game, EntityKind kind, Tile slot, int x, int y);
    // Adds a sleeper to the pool, and removes it from the store.
    void (*wake_from_store)(void *game, int index);
    // Removes an entity from the pool, after adding it to the store unless awake_send_home().
    void (*put_to_sleep)(void *game, void *entity);

    // These may be NULL.
    bool (*never_sleeps)(const void *entity);
    KindWorth *worth;
} WakeHooks;

// Where the parts are in the game's state, in which all start as zero. Make it afresh for each
// call.
typedef struct {
    void *game; // passed to the hooks
    const WakeHooks *hooks;
    EntityPool pool;
    int reserved; // waking leaves this much of the pool free, for what players make
    Sleepers store;
    Box *awake; // MAX_PLAYERS of them
    const TileMap *map;
    ChangedTiles *changed;
    bool *crowded;  // something found the pool full; set it after storing one that should be awake
    bool *retrying; // and so everything is being tried again
} Waking;

// Moves each awake area to its anchor, and wakes or puts to sleep whatever that takes in or leaves.
// Call it every tick, after chunk_stream_step() with the same anchors, whose count must not fall
// during a map. `tick` is the number of this tick.
void waking_step(const Waking *waking, const Anchors *anchors, uint32_t tick);
