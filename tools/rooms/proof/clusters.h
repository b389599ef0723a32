// Divides a room's choices into clusters that can be proven one at a time. Choices are in one
// cluster if they are so near that a player at rest could touch both.
#pragma once

#include "tools/rooms/proof/variant.h"

// A Reliance's flags are the ports whose sealing changes the tile, and this.
#define RELIES_ON_CRUSHER (UINT64_C(1) << 32)

typedef struct {
    uint64_t choices; // a bit for each
    Box tiles;        // their bounds, in the margin
    PortSet ports;    // those near enough for one move to touch both them and the cluster
} Cluster;

typedef struct {
    Cluster list[1 + DESIGN_MAX_CHOICES]; // by number, from 1
    int count;
    // For each of the trial's tiles:
    Reliance *reliances;
    bool *ways_in; // it is in no cluster, and in some mix a player may get into it
} Clusters;

// Uses the proof's trial as scratch.
Clusters clusters_find(VariantProof *proof);
void clusters_free(Clusters *clusters);
