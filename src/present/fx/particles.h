// Dust, debris and sparks. Particles are emitted in groups called bursts, and only those are
// stored. A particle's position is worked out from its burst's age, so it costs a tick nothing.
#pragma once

#include "engine/box.h"

typedef enum {
    BURST_NONE,
    BURST_FOOTSTEP,
    BURST_DUST,
    BURST_DUST_CLOUD,
    BURST_TRICKLE, // grit from a roof that is about to give
    BURST_RUBBLE,
    BURST_SHARDS,
    BURST_IMPACT,
    BURST_STARS,
    BURST_GOO,
    BURST_SPARKS,
    BURST_EMBERS,
    BURST_FIREBALL,
    BURST_FLAMES,
    BURST_SMOKE,
    BURST_GLINTS,
    BURST_SPLASH,
    BURST_BUBBLES,
    BURST_RING,
    BURST_CHARGE, // sparks that fly inward
    BURST_BOLTS,
    BURST_ALERT,
    BURST_NOTES,
    BURST_ICE,
    BURST_PUFF,
    BURST_STREAKS,
    // A hit pause: for HIT_PAUSE_TICKS the victim is drawn still, where the blow fell.
    BURST_STRUCK,        // `amount` is the ThingKind
    BURST_SLAIN,         // likewise; the thing itself has gone
    BURST_PLAYER_STRUCK, // `amount` is the player
    BURST_SCORE,         // one rising number: the burst's `amount`
    BURST_CHAIN,         // the same, for the links of a chain reaction
    BURST_KIND_COUNT
} BurstKind;

typedef struct {
    uint32_t born_tick;
    int16_t x_px, y_px;
    uint16_t amount;
    uint8_t kind;
    uint8_t serial; // makes bursts of one kind differ
} Burst;

#define MAX_BURSTS 96
#define HIT_PAUSE_TICKS 5

// A ring: when it is full, a new burst replaces the oldest.
typedef struct {
    Burst list[MAX_BURSTS];
    uint32_t added;
} Bursts;

typedef struct {
    int x_px, y_px;
    int progress; // through its life, from 0 to 255
} Particle;

void bursts_add(Bursts *bursts, Burst burst);

// The newest burst is number 0. Entries never used are BURST_NONE.
static inline const Burst *bursts_recent(const Bursts *bursts, int number) {
    return &bursts->list[(bursts->added + MAX_BURSTS - 1 - (uint32_t)number) % MAX_BURSTS];
}

typedef struct {
    BurstKind kind;
    int amount;
    Box within_px;
    uint32_t since_tick; // born then or later
} BurstQuery;

// The newest burst that matches, or NULL.
const Burst *bursts_find(const Bursts *bursts, BurstQuery query);

// How many particles the burst began with; 0 once the last has gone.
int burst_particle_count(const Burst *burst, uint32_t tick);

// Finds one of them. Returns false if it has gone.
bool burst_particle(const Burst *burst, int index, uint32_t tick, Particle *particle);
