// One variant of a room, laid out as tiles for the prover: one option of each choice, and some
// ports open and the others sealed. It lies inside a margin of unknown tiles, with a shaft under
// each open port in its floor. Places given here are in the room, not the margin.
#pragma once

#include "tools/prove/ground.h"
#include "tools/rooms/design.h"

// The lowest row, from 0, whose top may be the first landing under a top port.
#define CATCH_ROW 6

#define TRIAL_MARGIN 1

// What was found in one mix of chance.
typedef struct {
    int options[DESIGN_MAX_CHOICES];
    GError *fault; // the first, or NULL; the rest says where it is
    bool excused;  // the fault only leaves a block out of its socket
    PortSet sealed;
    int x, y;
} Verdict;

static inline bool verdict_fails(const Verdict *verdict) {
    return verdict->fault && !verdict->excused;
}

typedef struct {
    const Design *design;
    int width, height; // with the margin
    Tile *tiles;       // free it with g_free
    PortSet open;
    const Reliance *reliances; // for each tile, if the room is proven a cluster at a time
    Verdict verdict;           // on the mix in hand
} Trial;

Trial trial_new(const Design *design);

// Lays the tiles for the present options and open ports.
void trial_lay(const Trial *trial);

static inline Tile *trial_tile(const Trial *trial, int x, int y) {
    return &trial->tiles[(y + TRIAL_MARGIN) * trial->width + x + TRIAL_MARGIN];
}

// Puts a fault in the verdict, with a drawing of the variant that has it, and returns false.
bool trial_fault(Trial *trial, int x, int y, const char *cause);
