// What is awake, and how a thing goes to sleep. Nothing here wakes a slot, so any behaviour may
// call it. wake.h has the step that does.
#pragma once

#include "engine/entities/awake.h"
#include "game/sim/game.h"

// True if one player's awake area holds all of the box, in tiles, that is inside the floor.
static inline bool wake_covers(const Game *game, Box tiles) {
    return awake_covers(game->awake, &game->terrain.map, tiles);
}

static inline bool wake_has_tile(const Game *game, int x, int y) {
    return awake_has_tile(game->awake, x, y);
}

static inline bool wake_has_point(const Game *game, Fixed x, Fixed y) {
    return awake_has_feet(game->awake, x, y);
}

// True of what is carried, and of what roams.
bool wake_never_sleeps(const Thing *thing);

// True if a thing is outside every awake area, and should go to sleep.
bool wake_has_left(const Game *game, const Thing *thing);

// Takes a thing out of the pool: back to its slot if it is untouched, and else to the store.
void wake_put_to_sleep(Game *game, Thing *thing);

// Makes a thing that no slot can make again. If the pool is full it waits in the store, and the
// result is NULL.
Thing *wake_drop(Game *game, ThingKind kind, Fixed x, Fixed y);
