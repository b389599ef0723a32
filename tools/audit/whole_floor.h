// A floor painted whole, as only tools can afford.
#pragma once

#include "gen/plan.h"

#include <glib.h>

typedef struct {
    FloorPlan plan;
    int width, height;
    Tile tiles[]; // by rows
} WholeFloor;

// Free it with g_free.
WholeFloor *whole_floor_make(uint32_t run_seed, RunMode mode, int floor);

static inline Tile whole_floor_at(const WholeFloor *floor, int x, int y) {
    return floor->tiles[y * floor->width + x];
}

// A hash of every tile.
uint32_t whole_floor_hash(const WholeFloor *floor);
