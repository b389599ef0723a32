// What makes one chapter look unlike another. To dress a chapter, draw its
// sheets in assets/sprites/terrain/NAME/ and give it a row in chapter_art.c.
#pragma once

#include "gen/floor_spec.h"
#include "view/atlas.h"
#include "view/tint.h"

// Each is a Sprite. Where a sheet has several frames, a tile's hash picks one.
typedef struct {
    uint16_t wall, rock;       // patterns: behind everything, and inside the rock
    uint16_t top, side, under; // the crust on a face of rock that meets the air
    uint16_t slope;            // rises to the right
    uint16_t inlay;            // now and then, deep in the rock
    uint16_t floor_decor, roof_decor;
} RockArt;

typedef struct {
    const RockArt *rock;
    Tint wall_dark, wall_lit; // away from any light, and beside one
    Tint rock_dark, rock_lit;
} ChapterArt;

// A chapter with no row looks like the Mines.
const ChapterArt *chapter_art(Chapter chapter);
