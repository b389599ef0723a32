// How Versus's arenas are stored in the ROM: the contract between tools/arenas, which makes and
// proves them, and the game. An arena fills the screen, and its right half mirrors its left.
//
// A *ledge* is a short run of tiles in one row that can be stood or floated in. The *route table*
// gives the first step of the quickest way from each ledge to each other.
#pragma once

#include "game/tile.h"

#define VERSUS_WIDTH 30
#define VERSUS_HEIGHT 17
#define VERSUS_HALF_WIDTH (VERSUS_WIDTH / 2)
#define MAX_LEDGES 32
#define LEDGE_MAX_TILES 7

static inline int versus_mirrored(int x) {
    return VERSUS_WIDTH - 1 - x;
}

static inline int versus_folded(int x) {
    return int_min(x, versus_mirrored(x));
}

typedef struct {
    uint8_t left, right, row; // `right` is its last column
} Ledge;

typedef struct {
    uint8_t x, y;
} VersusSpot;

// Spots are in the left half, and each has its twin in the right.
typedef struct {
    Ledge ledges[MAX_LEDGES];
    uint8_t ledge_count;
    uint8_t idol_row; // it stands on the middle line
    VersusSpot starts[2], crate;
} VersusMap;

// A step is a move, and in its low bits the tile of the ledge that it starts from.
#define STEP_TILE_BITS 3
#define STEP_MOST_JUMPED 5
#define STEP_MOST_WALKED 3
enum {
    STEP_RUN_LEFT, // onto a ledge that carries on from this one
    STEP_RUN_RIGHT,
    STEP_DROP,
    STEP_WALK = STEP_DROP + 1 + STEP_MOST_WALKED, // plus or minus the columns that it goes
    STEP_JUMP = STEP_WALK + STEP_MOST_WALKED + 1 + STEP_MOST_JUMPED, // likewise
    STEP_MOVE_COUNT = STEP_JUMP + STEP_MOST_JUMPED + 1
};
_Static_assert(LEDGE_MAX_TILES <= 1 << STEP_TILE_BITS && STEP_MOVE_COUNT <= 256 >> STEP_TILE_BITS,
               "a step is one byte");

// In capitals; empty unless it is authored.
typedef struct {
    char text[23];
} VersusName;

// All of it is bytes, so it is the same on every machine.
typedef struct {
    uint8_t chapter;
    VersusName name;
    VersusMap map;
    Tile tiles[VERSUS_HEIGHT][VERSUS_HALF_WIDTH];
    uint8_t routes[MAX_LEDGES][MAX_LEDGES]; // by where from, and where to
} VersusArena;

// The ledge that a tile is in, or else the likeliest that something there will come down on.
static inline int versus_ledge_near(const VersusMap *map, int x, int y) {
    int best = 0;
    int least = INT32_MAX;
    for (int i = 0; i < map->ledge_count; i++) {
        const Ledge *ledge = &map->ledges[i];
        const int across = int_abs(x - int_clamp(x, ledge->left, ledge->right));
        const int cost = 3 * across + (ledge->row >= y ? ledge->row - y : 6 * (y - ledge->row));
        if (cost < least) {
            best = i;
            least = cost;
        }
    }
    return best;
}
