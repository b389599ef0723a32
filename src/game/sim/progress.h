// What a run carries from one floor to the next: all that is needed to take it up again there.
#pragma once

#include "game/sim/game.h"

typedef struct {
    uint64_t gear; // as Worn.gear
    uint32_t gold;
    ThingKind brought, brought_contents; // as a Player's
    uint8_t brought_phase;
    uint8_t health, bombs, ropes;
    uint8_t unused[4];
} PlayerProgress;

typedef struct {
    Rng rng;
    RunSetup run;
    uint32_t run_ticks;
    PlayerProgress players[MAX_PLAYERS];
    Story story;
    bool hidden_floor; // it takes the place of `run.floor`
    uint8_t unused[7];
} Progress;

// Call it on the tick that the party starts to arrive on a new floor.
Progress progress_of(const Game *game);

// Begins a run that is arriving where that one was.
void progress_resume(Game *game, const Progress *progress);
