// Everything that a body can bump into on this tick.
#pragma once

#include "engine/lift.h"
#include "engine/tilemap.h"

typedef struct {
    LiftPose lifts[MAX_LIFTS]; // only those near a player
    int32_t lift_count;
    uint8_t unused[4];
    TileMap map;
} Terrain;
