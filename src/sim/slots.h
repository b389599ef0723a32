// What wakes in each slot. It follows from the floor's seed and the slot's
// place alone, so a seed has the same loot whatever the route or the party.
#pragma once

#include "sim/game.h"

// Draws a kind from a pile, by weight, among those of the floor's chapter; or THING_NONE.
ThingKind slots_draw(const Game *game, unsigned pile, uint32_t luck);

// THING_NONE if the slot stays empty, as those of hostile things do in Calm and by the entrance.
ThingKind slots_kind(const Game *game, Tile slot, int x, int y);

// Adds the thing to the pool, which must have room.
void slots_wake(Game *game, ThingKind kind, TileKind slot, int x, int y);

// What digging out a tile frees, or THING_NONE.
ThingKind slots_buried(const Game *game, TileKind tile, int x, int y);
