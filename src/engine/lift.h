// Moving platforms. A lift has no state: where it is follows from the floor's
// tick, so one that nobody has seen for a minute is still in the right place.
#pragma once

#include "engine/box.h"
#include "game/tile.h"

#define MAX_LIFTS 40
#define LIFT_DECK_PX 6 // the thickness of a one-way deck

typedef enum {
    LIFT_DECK,    // one-way; glides to and fro, and waits at each end
    LIFT_CRUSHER, // solid, one tile tall; waits in its housing, shudders, slams and withdraws
} LiftKind;

typedef struct {
    uint16_t x, y;             // leftmost tile, at home
    int8_t travel_x, travel_y; // in tiles; one of them is 0
    uint8_t width;             // in tiles
    uint8_t kind;
} Lift;

// A lift during one tick.
typedef struct {
    Box box;        // where it is now
    int16_t dx, dy; // how far it has just moved, as Fixed
    uint8_t kind;
    bool warning; // a crusher that is about to slam
    bool arrived; // it reached the far end on this tick
    uint8_t unused;
} LiftPose;

LiftPose lift_pose(const Lift *lift, uint32_t tick);

// Every tile that the lift ever covers.
Box lift_range(const Lift *lift);
