// The tiles that a proof is about: where a player can rest on them, which of those places a player
// may get into, and what comes of playing a macro.
#pragma once

#include "tools/prove/macro.h"

// A tile of which nothing is known. A macro that touches one fails.
#define TILE_UNKNOWN TILE_KIND_MASK

#define NOWHERE (-1) // instead of a place's number

#define CLUSTER_NONE 0
#define CLUSTER_SEVERAL (-1)

// In a room that has variants: what a tile depends on, or all the tiles that a move touches.
typedef struct {
    uint64_t flags; // the caller's own; a move has those of every tile
    int cluster;    // of choices left to chance, numbered from 1
} Reliance;

static inline Reliance reliance_merged(Reliance a, Reliance b) {
    const bool agree = a.cluster == b.cluster || !a.cluster || !b.cluster;
    return (Reliance){a.flags | b.flags, agree ? a.cluster | b.cluster : CLUSTER_SEVERAL};
}

typedef struct {
    Terrain terrain; // as macros meet it: unknown tiles are bedrock, and crumbling ones air
    int width, height;
    Tile *tiles;    // as given, by rows
    uint8_t *rests; // for each tile, a bit for each Rest that is possible in it
    bool *entered;  // for each tile, whether a player may get into it
    int *places;    // the number of each place in those tiles
    int place_count;
    int *flood;                // tiles whose neighbours are still to be entered
    const Reliance *reliances; // the caller's, for each tile; or NULL
} Ground;

// Starts as all bedrock.
Ground *ground_new(int width, int height);
void ground_free(Ground *ground);

// Places are numbered by row, column and Rest.
static inline int ground_number(const Ground *ground, Place place) {
    return (place.y * ground->width + place.x) * REST_KIND_COUNT + (int)place.rest;
}

static inline Place ground_place(const Ground *ground, int number) {
    const int tile = number / REST_KIND_COUNT;
    return (Place){tile % ground->width, tile / ground->width, (Rest)(number % REST_KIND_COUNT)};
}

static inline bool ground_has_rest(const Ground *ground, Place place) {
    return ground->rests[place.y * ground->width + place.x] >> place.rest & 1;
}

// What the tiles in and against a resting place depend on.
Reliance ground_reliance(const Ground *ground, int place);

// Sets the tiles and forgets all ways in. Returns the bounds of those that changed.
Box ground_set_tiles(Ground *ground, const Tile *tiles);

// Enters a tile, and every tile that open edges join to it.
void ground_enter(Ground *ground, int x, int y);

// A macro being played on the ground, a tick at a time.
typedef struct {
    MacroRun run;
    Mover mover;
    int end;           // where it came to rest; NOWHERE until then, and if it failed
    Box touched;       // the tiles that the mover has been in or against
    Box first, latest; // the same, at the start and after the last tick
    Reliance reliance; // of the tiles touched since the start
} Attempt;

// `mover` is at rest at `start`.
Attempt attempt_begin(int macro, Place start, Mover mover);

// Plays a tick. Returns false once the mover is at rest, is harmed, has touched a tile that cannot
// be relied on, or is out of time.
bool attempt_step(Attempt *attempt, const Ground *ground);
