// How a kind of thing is drawn. The simulation never reads this.
#pragma once

#include "game/sim/things/thing.h"

#define MAX_POSES 8

// A creature's first four poses are the phases of ai.h. These follow, and are chosen as it is
// drawn.
enum { LOOK_MOVING = 4, LOOK_HURT, LOOK_DEAD };

// The frames of every creature's sheet: idle, warning, striking, resting, moving, hurt and dead.
#define CREATURE_POSES .poses = {2, 2, 2, 1, 2, 1, 1}

typedef struct {
    uint16_t sprite; // it faces right and stands on the bottom of its frame; none is never seen
    uint16_t more_sprite; // the frames after those, if one sheet cannot hold them all
    uint16_t tether;      // a link of the thread or chain by which it hangs from its slot
    uint16_t chain; // for a boss, a link of the chain by which it swings from the arena's roof
    uint16_t cord;  // a link of the cord from its holder to its CordEnd, while its `timer` runs
    uint16_t icon;  // for the journal, if it has no sprite
    uint8_t frame;  // the first of its sprite's frames that it uses
    uint8_t poses[MAX_POSES]; // how many frames each pose cycles through, one pose after another
    uint8_t frame_ticks;
    uint8_t light_px; // the radius that it lights
    bool glints;      // it shows its next frame now and then
    bool hangs;       // the top of its frame is the top of its body
    bool is_remains;  // it is drawn as the kind in its Remains, dead
    bool holds_up;    // the kind in its Container floats over it
    uint8_t unused;
} ThingLook;

typedef struct {
    ThingKind of;
} Remains;
KIND_STATE(Remains, remains_of);

// The state of a kind that has a `cord`.
typedef struct {
    int16_t x_px, y_px;
} CordEnd;
KIND_STATE(CordEnd, cord_end_of);

// Words that a thing shows over its head while it is in one pose.
typedef struct {
    char words[9];
    uint8_t pose;
    uint8_t height_px; // above its feet
    bool angry;
} Shout;
