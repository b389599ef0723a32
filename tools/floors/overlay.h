// What `show --overlay` lays over a floor.
#pragma once

#include "tools/audit/whole_floor.h"
#include "tools/floors/commands.h"

typedef struct {
    char mark;    // in text it replaces open air; 0 is nothing
    uint32_t rgb; // in a picture it tints the tile
} Highlight;

// One for each tile, by rows. Free it with g_free.
Highlight *overlay_make(const WholeFloor *floor, Overlay overlay);

// Says what the marks mean.
const char *overlay_key(Overlay overlay);
