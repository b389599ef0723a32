// A floor before it has tiles: where the rooms are and how they join.
#pragma once

#include "gen/floor_spec.h"
#include "gen/room_format.h"

typedef struct {
    FloorSpec spec;
    uint16_t width, height; // in tiles
    uint16_t entrance_x, entrance_y, exit_x, exit_y;
} FloorPlan;

typedef struct {
    uint8_t rows[256];
} Drains;
