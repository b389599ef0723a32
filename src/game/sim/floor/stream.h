// Keeps the chunks round every player resident. It follows players and never
// cameras, so every peer holds the same chunks, and nothing in the game depends
// on which others happen to be there.
#pragma once

#include "game/sim/game.h"

// Chunks this near an anchor are always resident: what is awake, rounded out to
// WAKE_STEP, and as far as a thing at the very edge can feel.
#define RESIDENT_TILES_X (AWAKE_TILES_X + 7)
#define RESIDENT_TILES_Y (AWAKE_TILES_Y + 7)

typedef struct {
    int x, y; // in tiles
} Anchor;

// One for each player, or the entrance if there are none. Returns how many.
int stream_anchors(const Game *game, Anchor anchors[MAX_PLAYERS]);

// Drops chunks more than two from every player and paints at most one, nearest
// first, of each player's 3x3, or the 5x5 if they are all together. That keeps
// well ahead of any movement; but if `urgent`, it paints every chunk that must be there.
void stream_step(Game *game, bool urgent);

// Paints a chunk as play has left it.
void stream_paint(const Game *game, Tile tiles[CHUNK_TILES], int chunk_x, int chunk_y);

// Paints an absent chunk into the cache.
void stream_load(Game *game, int chunk_x, int chunk_y);
