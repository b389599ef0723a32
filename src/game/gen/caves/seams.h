// Seams of gold and courses of old masonry that wander through the rock. The
// rock is tiled with squares that must match at their edges; each edge's colour
// is a hash of where it is, so the one square that fits is known with no search.
// Only plain rock changes, and only into other rock.
#pragma once

#include "game/gen/plan.h"

#define SEAM_SQUARE 8

// What crosses an edge, and how far along it.
typedef struct {
    Tile colour; // plain rock if nothing does
    int along;
} SeamEdge;

// The top or left edge of the square whose corner is at a tile.
SeamEdge seams_edge(uint32_t seed, int left, int top, Side side);

// Patterns the chunk whose corner is at any tile.
void seams_paint(Tile tiles[CHUNK_TILES], uint32_t seed, int left, int top);
