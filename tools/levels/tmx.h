// Reads a map as Tiled saves it, with one layer of tiles from one tileset.
#pragma once

#include "engine/world/level.h"
#include "tools/text/problem.h"

// Appends its tiles to `tiles`, and sets the level's size.
bool tmx_read(const char *path, Level *level, GByteArray *tiles, GError **error);
