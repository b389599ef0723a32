// What has happened in a run, gathered from the game's events: counts, and the feats that have been
// done. The recap tells the run's story from it. The game never reads it.
#pragma once

#include "game/sim/game.h"

#define MAX_FEATS 64

// A bit for each feat, by its place in src/content/order.txt.
typedef uint64_t FeatSet;

// Counts over the whole run. Each stops at its limit.
typedef enum { COUNT_KILLS, COUNT_WOUNDS, COUNT_PURCHASES, COUNT_IDOLS, RUN_COUNT_KINDS } RunCount;

// The part that Continue keeps.
typedef struct {
    uint16_t counts[RUN_COUNT_KINDS];
    uint8_t feat_floors[MAX_FEATS]; // on which each was first done in this run, or 0
} Tale;

// How long a feat is announced for, in ticks of play.
#define FEAT_NOTICE_TICKS (4 * TICKS_PER_SECOND)

// It starts all zero on each run.
typedef struct {
    FeatSet done; // in this run
    // Feats wait here while they are announced, and are saved only then. So a player's save still
    // says whether one is new to them.
    FeatSet announced;
    Tale tale;
    uint8_t on_floor[(EVENT_KIND_COUNT + 7) / 8 * 8]; // of each EventKind; stops at its limit
    uint8_t stomps_aloft[MAX_PLAYERS];                // since each player last stood on anything
    uint16_t notice_ticks;
    uint16_t unused;
} Chronicle;

// Takes in this tick's events, and notes any feat that they complete.
void chronicle_step(Chronicle *chronicle, const Game *game);

FeatSet tale_feats(const Tale *tale);
