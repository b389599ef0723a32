// Moving platforms. A lift has no state: where it is follows from the tick, so one that nobody has
// seen for a minute is still in the right place. List its pose in the Terrain, and
// body_meet_lifts() lets it carry bodies.
//
//     #include "engine/world/lift.h"
//
//     Box ferry_at(uint32_t tick) {
//         const Lift ferry = {.x = 4, .y = 9, .travel_x = 6, .width = 2, .kind = LIFT_DECK};
//         return lift_pose(&ferry, tick).box;
//     }
#pragma once

#include "engine/world/tile.h"

#define LIFT_DECK_PX 6 // the thickness of a one-way deck

typedef enum {
    LIFT_DECK,    // one-way; glides to and fro, and waits at each end
    LIFT_CRUSHER, // solid, one tile tall; waits at home, shudders, slams and withdraws
    LIFT_BLOCK,   // solid, and has no Lift: the game moves it, and lists its pose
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

static inline bool lift_is_solid(const LiftPose *lift) {
    return lift->kind != LIFT_DECK;
}

LiftPose lift_pose(const Lift *lift, uint32_t tick);

// Every tile that the lift ever covers.
Box lift_range(const Lift *lift);
