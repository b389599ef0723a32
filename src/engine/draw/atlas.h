// The cart's art. A sprite is a set of frames of one size. Sprites are packed onto pages, and each
// page becomes one of the console's textures. All of it stays in the ROM, the table of sprites
// included, so more art takes no more memory.
//
//     atlas_load(scratch);                               // in init()
//     const int width = atlas_entry(SPRITE_BAT).width;   // while drawing, ask canvas_entry()
//
// tools/sprites numbers the sprites and writes the bank ROM_SPRITES, which is, in order:
//
//     an AtlasHeader
//     an AtlasEntry for each sprite, from NO_SPRITE up
//     an AtlasPage for each page
//     each page's texels and then its shape
#pragma once

#include "engine/util.h"

typedef unsigned Sprite;
enum { NO_SPRITE }; // drawing it does nothing

// Every `_at` is an offset in the bank.
typedef struct {
    uint32_t page_count, pages_at;
} AtlasHeader;

// The frames fill a grid on the page, `columns` wide, whose top left is (x, y). A sprite that is
// too large for a page is split into pieces of `piece_frames`, which have the next numbers.
typedef struct {
    uint16_t sprite; // its own number; the entry of NO_SPRITE is all zero
    uint16_t page, page_width, page_height;
    uint8_t x, y;
    uint8_t width, height; // of one frame
    uint8_t columns, frames, piece_frames;
    uint8_t unused;
} AtlasEntry;

// A pixel of a texture, as the console wants it: linear, not sRGB.
typedef struct {
    uint8_t red, green, blue, alpha;
} Texel;

typedef struct {
    uint32_t texels_at, packed_bytes; // rows of Texels, compressed as engine/lz4.h describes
    uint32_t shape_at;                // an AtlasShapeRow for each row
    uint16_t width, height;
} AtlasPage;

#define ATLAS_MAX_PAGE_SIDE 256

// A bit for each texel of a row, from the left, which is set if it is opaque.
typedef struct {
    uint8_t bits[ATLAS_MAX_PAGE_SIDE / 8];
} AtlasShapeRow;

// Gives every page to the console, through SCRATCH_BYTES of scratch. Call it in init(), before
// loading any other texture: page 0 is then texture 1, and so on.
void atlas_load(void *scratch);

// Each of these costs a read of the ROM.
AtlasEntry atlas_entry(Sprite sprite);
AtlasPage atlas_page(int page);
AtlasShapeRow atlas_shape_row(const AtlasPage *page, int y);

static inline bool atlas_is_opaque(const AtlasShapeRow *row, int x) {
    return row->bits[x / 8] >> x % 8 & 1;
}
