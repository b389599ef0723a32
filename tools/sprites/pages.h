// Lays sheets out on texture pages. A page holds one layer, so that a layer
// draws in few batches, and fits the scratch memory that uploads it.
#pragma once

#include "tools/sprites/sheet.h"

// The console holds 4 MiB of textures. This leaves a margin.
#define PAGES_MAX_BYTES (7 << 19)

typedef struct {
    const char *layer;
    // No larger than its contents, so a sheet alone in its layer is the whole
    // texture, and the console's sampler repeats it.
    int width, height;
    int skyline[ATLAS_MAX_PAGE_SIDE]; // the first free row of each column
} Page;

// Gives every Sheet its place and returns the array of Page, or NULL if they
// do not fit. A sheet that is too large is split into pieces, and `sheets` is left in order of
// folder and name. The result does not depend on the order of `sheets`.
GArray *pages_pack(GPtrArray *sheets, GError **error);

// The texels of one page. Free them with g_free.
Texel *page_draw(const GArray *pages, int index, const GPtrArray *sheets);

int page_bytes(const Page *page);
