// A sprite bank, unpacked for the tools that make pictures.
#pragma once

#include <glib.h>

#include "engine/draw/atlas.h"

typedef struct {
    AtlasEntry *entries; // by sprite
    GPtrArray *pages;    // each is the Texels of one page
} Art;

// NULL if the file cannot be read, or is not a sprite bank.
Art *art_read(const char *path, GError **error);

void art_free(Art *art);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Art, art_free)

// One texel of a frame. Frames past the last wrap round.
Texel art_texel(const Art *art, Sprite sprite, int frame, int x, int y);
