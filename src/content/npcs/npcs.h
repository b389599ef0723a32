// Those who live below: the shopkeeper, the lost, the owls and the pursuer.
#pragma once

#include "game/sim/things/thing.h"

typedef struct Game Game;

// It lasts for the whole run, and starts all zero.
typedef struct {
    uint32_t ticks_left;  // until the pursuer comes, if `timed`
    bool timed;           // this floor has a clock
    bool pursued;         // it has run out, and the pursuer has come
    bool outlawed;        // the party has robbed a shop
    bool to_hidden_floor; // the hidden floor takes the place of the next one
    uint8_t owls_pleased; // how far the secret chain has been followed
    uint8_t unused[3];
} Npcs;

// As a floor's play begins: sets the clock, and places those for whom no slot stands.
void npcs_begin(Game *game);

// May put something else in a slot. It must depend only on the plan and the place.
ThingKind npcs_slot_kind(const Game *game, TileKind slot, int x, int y, ThingKind kind);

// Puts the price on a ware, and the prize in a chest.
void npcs_slot_woken(Game *game, Thing *thing, TileKind slot);
