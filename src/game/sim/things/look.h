// How a kind of thing is drawn. The simulation never reads this.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define MAX_POSES 8

typedef struct {
    uint16_t sprite; // it faces right and stands on the bottom of its frame; none is never seen
    uint16_t tether; // a link of the thread or chain by which it hangs from its slot
    uint8_t frame;   // the first of its sprite's frames that it uses
    uint8_t poses[MAX_POSES]; // how many frames each pose cycles through, one pose after another
    uint8_t frame_ticks;
    uint8_t light_px; // the radius that it lights
    bool glints;      // it shows its next frame now and then
    bool hangs;       // the top of its frame is the top of its body
    uint8_t unused;
} ThingLook;
