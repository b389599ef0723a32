// Keeps the chunks round every player resident, painting them ahead of need and dropping them
// behind. The game supplies an anchor for each player, and a function that paints a chunk.
//
//     #include "engine/world/chunk_stream.h"
//
//     enum { WALL, AIR };
//
//     static void paint(const void *game, Tile tiles[CHUNK_TILES], int chunk_x, int chunk_y) {
//         (void)game, (void)chunk_x;
//         bytes_fill(tiles, chunk_y < 2 ? AIR : WALL, CHUNK_TILES);
//     }
//
//     void follow(TileMap *map, Fixed x, Fixed y) {
//         const Anchors anchors = {.list = {{tile_containing(x), tile_containing(y)}}, .count = 1};
//         chunk_stream_step(map, &anchors, paint, NULL);
//     }
//
// Anchor on every player, and never on the local camera: then every peer holds the same chunks.
#pragma once

#include "engine/world/tilemap.h"

// A tile inside the map, round which chunks are kept in memory: usually a player's.
typedef struct {
    int x, y;
} Anchor;

typedef struct {
    Anchor list[MAX_PLAYERS];
    int count; // at least 1
} Anchors;

// Fills in a chunk, by rows. What it gives must not depend on when it is called, or on which other
// chunks are resident. `game` is whatever was passed with it.
typedef void PaintChunk(const void *game, Tile tiles[CHUNK_TILES], int chunk_x, int chunk_y);

// Call it every tick. Afterwards every tile within RESIDENT_TILES_X and _Y of an anchor is
// resident, however many chunks that took, as after a teleport. When none was needed, it works
// ahead as chunk_stream_prepare() does, so that ordinary movement costs one chunk a tick at most.
void chunk_stream_step(TileMap *map, const Anchors *anchors, PaintChunk *paint, const void *game);

// Paints at most one chunk, and promises nothing: it spreads the cost of a new map over some ticks.
// It takes the nearest that is absent from the 3x3 chunks round each anchor, or from the 5x5 if the
// anchors are together and there is room. Chunks outside every 5x5 are dropped.
void chunk_stream_prepare(TileMap *map, const Anchors *anchors, PaintChunk *paint,
                          const void *game);
