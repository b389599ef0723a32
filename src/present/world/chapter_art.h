// What makes one chapter look unlike another. To dress a chapter, draw its
// sheets in assets/sprites/terrain/NAME/ and give it a row in chapter_art.c.
#pragma once

#include "game/gen/floor_spec.h"
#include "present/atlas.h"
#include "present/tint.h"

// The frames of a chapter's `fittings`. Variants and cycles run up to the next name.
enum {
    FITTING_PLANK,
    FITTING_PLANK_BRACKET, // on a wall to its left
    FITTING_LADDER,
    FITTING_LADDER_HEAD, // where it ends in the air
    FITTING_LADDER_FOOT,
    FITTING_LADDER_HATCH, // where it ends under rock
    FITTING_MASONRY,
    FITTING_MASONRY_CARVED = 8,
    FITTING_MASONRY_CAPPED, // with air above
    FITTING_MASONRY_SLOPE,  // rises to the right
    FITTING_POST,
    FITTING_POST_CAPITAL,
    FITTING_POST_FOOT,
    FITTING_LAMP,
    FITTING_COUNT = 17
};

// What is seen far behind the wall, in greys that a chapter tints.
typedef struct {
    uint16_t deck, pier; // storeys, and what holds them apart
    uint16_t marvel;     // the left half of what stands behind a landmark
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
    bool built;               // its openings are windows, not holes
    uint8_t lamp_half_px;     // a lamp's light is a strip this long each way
    int8_t mote_dx, mote_dy;  // how its dust, snow or embers drift, in 1/16 px a tick
    Tint wall_dark, wall_lit; // away from any light, and beside one
    Tint rock_dark;           // beside a light, rock is as it was drawn
    Tint haze, glory;         // the farthest distance: anywhere, and behind a landmark
    Tint rubble, mote;
} ChapterArt;

extern const ChapterArt chapter_art[];
