// Things wake as a player nears them, and sleep when every player has gone.
// Each is in exactly one place: in its slot (unmarked), in the pool, or in the store.
#pragma once

#include "game/sim/game.h"

// The awake area moves in steps of this many tiles, so most ticks have nothing to do.
#define WAKE_STEP 4
// Tiles this far outside the awake area are still resident, for the things at its edge to read.
#define WAKE_MARGIN 4

// Moves each player's awake area, and wakes and puts to sleep whatever that takes in or leaves.
void wake_step(Game *game);

// True if one player's awake area holds all of the box, in tiles, that is inside the floor.
bool wake_covers(const Game *game, Box tiles);

static inline bool wake_has_tile(const Game *game, int x, int y) {
    for (int i = 0; i < MAX_PLAYERS; i++) {
        if (box_contains(game->awake[i], x, y)) {
            return true;
        }
    }
    return false;
}

static inline bool wake_has_point(const Game *game, Fixed x, Fixed y) {
    return wake_has_tile(game, tile_containing(x), tile_containing(y - FIXED_EPSILON));
}

// True if a thing is outside every awake area, and should go to sleep.
bool wake_has_left(const Game *game, const Thing *thing);

// Takes a thing out of the pool: back to its slot if it is untouched, and else to the store.
void wake_put_to_sleep(Game *game, Thing *thing);

// Makes a thing that no slot can make again. If the pool is full it waits in
// the store, and the result is NULL.
Thing *wake_drop(Game *game, ThingKind kind, Fixed x, Fixed y);
