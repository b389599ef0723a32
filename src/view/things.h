// Creatures, treasure, tools and traps.
#pragma once

#include "view/scene.h"

#define MAX_POSES 8

// The looks of a kind of thing. The rows are in sim/kinds/.
typedef struct {
    uint16_t sprite; // it faces right and stands on the bottom of its frame; none is never seen
    uint16_t tether; // a link of the thread or chain by which it hangs from its slot
    uint8_t frame;   // the first of its sprite's frames that it uses
    uint8_t poses[MAX_POSES]; // how many frames each pose cycles through, one pose after another
    uint8_t frame_ticks;
    uint8_t light_px; // the radius that it lights
    bool glints : 1;  // it shows its next frame now and then
    bool hangs : 1;   // the top of its frame is the top of its body
} ThingLook;

extern const ThingLook thing_looks[THING_KIND_COUNT];

LayerPainter things_paint_ropes; // behind every other body
LayerPainter things_paint_loose;
LayerPainter things_paint_held;  // in front of whoever holds them
LayerPainter things_paint_slain; // the flash of each that has just been killed
