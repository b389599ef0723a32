// A floor painted whole, as only tools can afford.
#pragma once

#include "game/sim/game.h"

#include <glib.h>

typedef struct {
    FloorPlan plan;
    int width, height;
    Tile tiles[]; // by rows
} WholeFloor;

// A floor as it is made, or as play has left it. Free either with g_free.
WholeFloor *whole_floor_make(uint32_t run_seed, FloorId floor);
WholeFloor *whole_floor_of_game(const Game *game);

static inline Tile whole_floor_at(const WholeFloor *floor, int x, int y) {
    return floor->tiles[y * floor->width + x];
}

// A hash of every tile.
uint32_t whole_floor_hash(const WholeFloor *floor);
