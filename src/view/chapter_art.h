// What makes one chapter look unlike another. To dress a chapter, draw its
// sheets in assets/sprites/terrain/NAME/ and give it a row in chapter_art.c.
#pragma once

#include "gen/floor_spec.h"
#include "view/atlas.h"
#include "view/tint.h"

// Where a sheet has several frames, a tile's hash picks one.
typedef struct {
    Sprite wall, rock;       // patterns: behind everything, and inside the rock
    Sprite top, side, under; // the crust on a face of rock that meets the air
    Sprite slope;            // rises to the right
    Sprite inlay;            // now and then, deep in the rock
    Sprite floor_decor, roof_decor;
    Tint wall_dark, wall_lit; // away from any light, and beside one
    Tint rock_dark;           // beside a light, rock is as it was drawn
    Tint rubble;
} ChapterArt;

extern const ChapterArt chapter_art[];
