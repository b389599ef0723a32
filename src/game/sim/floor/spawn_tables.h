// What wakes in each slot. It follows from the floor's seed and the slot's
// place alone, so a seed has the same loot whatever the route or the party.
#pragma once

#include "game/sim/game.h"

// Lists the kinds that can turn up on this floor, once its plan has been started.
void spawn_table_build(Game *game);

// Draws a kind from a pile, by weight, among those of the floor's chapter; or THING_NONE.
ThingKind spawn_draw(const Game *game, unsigned pile, uint32_t luck);

// THING_NONE if the slot stays empty, as those of hostile things do in Calm and by the entrance.
ThingKind spawn_kind_in_slot(const Game *game, Tile slot, int x, int y);

// Adds the thing to the pool, which must have room.
void spawn_from_slot(Game *game, ThingKind kind, TileKind slot, int x, int y);

// What digging out a tile frees, or THING_NONE.
ThingKind spawn_kind_in_rock(const Game *game, TileKind tile, int x, int y);
