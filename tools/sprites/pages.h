// Lays sheets out on texture pages. A page holds one layer, so that a layer
// draws in few batches, and fits the scratch memory that uploads it.
#pragma once

#include "tools/sprites/sheet.h"

#define PAGE_MAX_WIDTH 256

// The console has room for twice this, but it keeps the textures of a cart
// that is restarted.
#define PAGES_MAX_BYTES (2 << 20)
#define PAGES_MAX_COUNT 64 // the cart keeps a set of pages in one word

typedef struct {
    const char *layer;
    // No larger than its contents, so a sheet alone in its layer is the whole
    // texture, and the console's sampler repeats it.
    int width, height;
    int skyline[PAGE_MAX_WIDTH]; // the first free row of each column
} Page;

// Gives every Sheet its place and returns the array of Page, or NULL if they
// do not fit. The result does not depend on the order of `sheets`.
GArray *pages_pack(GPtrArray *sheets, GError **error);

// The texels of all pages, one page after another.
GBytes *pages_paint(const GArray *pages, const GPtrArray *sheets);

int page_bytes(const Page *page);
