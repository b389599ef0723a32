// Steering a mover as a person would. The prover's macros and Versus's computer players share it.
#pragma once

#include "game/sim/player/mover.h"

// Left or right, until letting go would coast to the middle of the column.
unsigned mover_steer_to(const Mover *mover, const TileMap *map, int column);

typedef enum { HOP_NONE, HOP_WALK, HOP_JUMP, HOP_DROP } HopKind;

// One move from a ledge to another. It steers all the way, so it need not start from rest.
typedef struct {
    uint8_t kind; // HOP_NONE once it is over, wherever it has ended
    uint8_t column;
    uint8_t ticks;
    bool has_flown;
} Hop;

// The buttons for its next tick.
unsigned mover_hop(Hop *hop, const Mover *mover, const TileMap *map);
