// Where each sprite is among the texture pages. tools/sprites generates the
// tables, and the Sprite names in "sprites.h", from assets/sprites/.
#pragma once

#include <stdint.h>

#include "sprites.h"

// Pages lie one after another in ROM_SPRITES, as linear RGBA.
typedef struct {
    uint16_t width, height;
} AtlasPage;

// Frames fill a grid, `columns` wide, whose top left is (x, y).
typedef struct {
    uint8_t page, x, y;
    uint8_t width, height; // of one frame
    uint8_t columns, frames;
} AtlasEntry;

extern const AtlasPage atlas_pages[TEXTURE_PAGE_COUNT];
extern const AtlasEntry atlas_entries[];
