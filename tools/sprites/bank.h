// The sprite bank, sprites.bin, which is laid out as src/engine/draw/atlas.h describes.
#pragma once

#include "tools/sprites/pages.h"

// `pages` is from pages_pack(). The first of `sheets` is sprite 1.
GBytes *bank_make(const GArray *pages, const GPtrArray *sheets);
