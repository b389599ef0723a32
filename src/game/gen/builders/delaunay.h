// Delaunay triangulation of a few points, in exact integer arithmetic.
#pragma once

#include "engine/util.h"

#define MAX_VERTICES 31

typedef struct {
    int16_t x, y; // from 0 to 8191, so that no product overflows
} Vertex;

// Gives each vertex a bit for each other that it shares an edge with. No two may
// be equal. They may lie on one line, or on one circle, where any answer that
// has no vertex inside a triangle's circle may be given.
void delaunay_triangulate(const Vertex *vertices, int count, uint32_t neighbours[MAX_VERTICES]);
