// Obstacle blocks: small grids, of which a room may take any one from a family.
// A family is a folder of .block files, all of one size.
#pragma once

#include "tools/rooms/sheet.h"

// The sheets of a family in order of name, each followed by its mirror image if that differs.
GPtrArray *blocks_read_family(const char *folder, GError **error);
