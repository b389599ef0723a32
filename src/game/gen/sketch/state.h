// The part of a plan that a builder works on. See game/gen/sketch/sketch.h.
#pragma once

#include "game/gen/room_format.h"

// The sizes of floor that can be sketched, in cells.
#define SKETCH_LEAST_COLUMNS 5
#define SKETCH_LEAST_ROWS 4
#define SKETCH_COLUMNS 17
#define SKETCH_ROWS 24
#define SKETCH_MOST_CELLS 160

#define MAX_PLOTS 31

// A bit for each column of a row of cells.
typedef uint32_t CellRow;

// A room that the floor should have, before it has a template.
typedef struct {
    uint8_t role;
    uint8_t x, y, columns, rows; // in cells
    bool placed;
} Plot;

// Every room list starts with these.
enum { PLOT_LANDMARK, PLOT_ENTRANCE, PLOT_EXIT, PLOT_FIRST_FREE };

typedef struct {
    TemplateEntry landmark;
    CellRow dug[SKETCH_ROWS];
    CellRow spare[SKETCH_ROWS]; // dug, with no template or purpose, so that a room may go over it
    CellRow wall_right[SKETCH_ROWS], wall_below[SKETCH_ROWS]; // the landmark has no port there
    uint8_t roles[SKETCH_ROWS][SKETCH_COLUMNS];
    uint8_t ways[SKETCH_ROWS][SKETCH_COLUMNS]; // WAY_OUT and WAY_IN of each side
    Plot plots[MAX_PLOTS];
    uint8_t plot_count; // 0 if the builder lays rooms out by itself
    bool narrow;        // a room that is merged from single cells may take in no rock
} Sketch;

#define WAY_OUT(side) (0x01U << (side))
#define WAY_IN(side) (0x10U << (side))
