// One sprite's source. NAME.png is one frame. In NAME.WIDTH.png or NAME.WIDTH.xpm, frames lie side
// by side. In NAME.WIDTHxHEIGHT.png they fill a grid, row by row.
#pragma once

#include <glib.h>

#include "engine/draw/atlas.h"

// The cart's table keeps sizes and counts in single bytes.
#define SHEET_MAX_FRAME_PX 255
#define SHEET_MAX_FRAMES 255

typedef struct {
    char *path;
    char *layer; // the file's folder; only sheets of one layer share a page
    char *name;  // upper case, as in SPRITE_NAME
    int width, height, frames;
    Texel *texels;                 // `height` rows of `width * frames`
    int first_frame, later_frames; // of the whole sheet, if this is a piece of one

    // Set by pages_pack(): the frames fill a grid `columns` wide from (x, y).
    int page, x, y, columns;
} Sheet;

// Returns NULL, with a message that names the file, if it is not a valid sheet.
Sheet *sheet_read(const char *path, GError **error);

// Copies some of its frames.
Sheet *sheet_piece(const Sheet *whole, int first_frame, int frames);

void sheet_free(Sheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sheet, sheet_free)
