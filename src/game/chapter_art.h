// What makes one chapter look unlike another. The game only carries it, for src/present to draw.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// What is seen far behind the wall, in greys that a chapter tints.
typedef struct {
    uint16_t deck, pier; // storeys, and what holds them apart
    uint16_t landmark;   // the left half of what stands behind a landmark
    uint16_t fringe;     // hangs in front of everything
    uint8_t pier_odds;   // one bay in this many has a pier
} Distance;

// Sprites, of which a tile's hash picks one frame, and tints.
typedef struct {
    uint16_t wall, rock;       // patterns: behind everything, and inside the rock
    uint16_t top, side, under; // the crust on a face of rock that meets the air
    uint16_t slope;            // rises to the right
    uint16_t inlay;            // now and then, deep in the rock
    uint16_t floor_decor, roof_decor;
    uint16_t fittings, arch;
    uint16_t sill, jamb; // the edges of an opening in the wall
    Distance distance;
    bool built;                   // its openings are windows, not holes
    uint8_t lamp_half_px;         // a lamp's light is a strip this long each way
    int8_t mote_dx, mote_dy;      // how its dust, snow or embers drift, in 1/16 px a tick
    uint32_t wall_dark, wall_lit; // away from any light, and beside one
    uint32_t rock_dark;           // beside a light, rock is as it was drawn
    uint32_t haze, landmark_haze; // the farthest distance: anywhere, and behind a landmark
    uint32_t rubble, mote;
} ChapterArt;
