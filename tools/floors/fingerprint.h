// One hash of many floors: their tiles, fixtures, floor events, creatures and loot. It tells when
// the generator's version must rise, so it takes nothing from how the code is laid out or named.
#pragma once

#include "game/sim/game.h"

// Starts all zero.
typedef struct {
    uint32_t hash;
    // Kinds are numbered from 1 as they are first met, so the build's numbers do not matter.
    uint16_t thing_numbers[MAX_KINDS], floor_event_numbers[MAX_FLOOR_EVENTS];
    uint16_t things_met, floor_events_met;
} Fingerprint;

// Sets `game` to a floor as one player would find it, with nothing awake yet.
void fingerprint_make_floor(Game *game, uint32_t run_seed, FloorId floor);

// Mixes in such a floor.
void fingerprint_add(Fingerprint *fingerprint, Game *game);
