// What wakes in each slot. It follows from the floor's seed and the slot's
// place alone, so a seed has the same loot whatever the route or the party.
#pragma once

#include "game/sim/game.h"

// False above a kind's `first_floor`.
bool spawn_is_deep_enough(const FloorPlan *plan, ThingKind kind);

// Lists the kinds that can turn up on this floor, once its plan has been started.
void spawn_table_build(Game *game);

// Draws by weight among the floor's kinds that spawn `where`, a SPAWN_ bit; or gives THING_NONE.
ThingKind spawn_draw(const Game *game, unsigned where, uint32_t luck);

// How many such kinds there are, and one of them by its place in their order, counting round and
// round. Neither goes by weight.
uint32_t spawn_count(const Game *game, unsigned where);
ThingKind spawn_pick(const Game *game, unsigned where, uint32_t place);

// THING_NONE if the slot stays empty, as those of hostile things do in Calm and by the entrance.
ThingKind spawn_kind_in_slot(const Game *game, Tile slot, int x, int y);

// Adds the thing to the pool, which must have room.
void spawn_from_slot(Game *game, ThingKind kind, TileKind slot, int x, int y);

// What digging out a tile frees, or THING_NONE.
ThingKind spawn_kind_in_rock(const Game *game, TileKind tile, int x, int y);
