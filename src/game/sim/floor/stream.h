// Keeps the floor's tiles in memory round every player. engine/world/chunk_stream.h chooses the
// chunks; this says where the players are, and how a chunk is painted.
#pragma once

#include "engine/world/chunk_stream.h"
#include "game/sim/game.h"

// One for each player, dead or alive, or the entrance if there are none.
Anchors stream_anchors(const Game *game);

// If `urgent`, it paints every chunk that play needs. Otherwise it paints one at most.
void stream_step(Game *game, bool urgent);

// Paints a chunk as play has left it.
void stream_paint(const Game *game, Tile tiles[CHUNK_TILES], int chunk_x, int chunk_y);

// Paints an absent chunk into the map.
void stream_load(Game *game, int chunk_x, int chunk_y);
