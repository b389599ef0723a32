// Everything that a body can bump into on this tick: the tiles, and any lifts. A game with no lifts
// leaves them all zero. One that has some lists them at the start of each tick:
//
//     #include "engine/world/terrain.h"
//
//     void move_lifts(Terrain *terrain, const Lift *lifts, int count, uint32_t tick) {
//         terrain->lift_count = int_min(count, MAX_LIFTS);
//         for (int i = 0; i < terrain->lift_count; i++) {
//             terrain->lifts[i] = lift_pose(&lifts[i], tick);
//         }
//     }
#pragma once

#include "engine/world/lift.h"
#include "engine/world/tilemap.h"

typedef struct {
    LiftPose lifts[MAX_LIFTS]; // every move tries each, so list only those near a player
    int32_t lift_count;
    uint8_t unused[4];
    TileMap map;
} Terrain;
