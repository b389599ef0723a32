// The engine's sizes. They are constants, so that the state is one struct with no pointers in it,
// and so that they cost nothing at run time.
//
// To change any, put a file named engine_config.h on the include path, and define them there. It
// must be the same for every file of a program. With the defaults, a game fits one page of memory.
//
//     // engine_config.h: a wide, shallow map for two
//     #define MAX_PLAYERS 2
//     #define MAP_MAX_WIDTH 1000
//     #define MAP_MAX_HEIGHT 40
#pragma once

#if __has_include("engine_config.h")
#include "engine_config.h"
#endif

// From 1 to the console's 4.
#ifndef MAX_PLAYERS
#define MAX_PLAYERS 4
#endif

// --- Tiles: see world/tile.h and world/tilemap.h ---

// A tile is 2 to this power pixels each way.
#ifndef TILE_PX_SHIFT
#define TILE_PX_SHIFT 4
#endif

// How many of a tile's 8 bits say which kind it is.
#ifndef TILE_KIND_BITS
#define TILE_KIND_BITS 6
#endif

// The largest map, in tiles. It costs a byte for each chunk, and a bit for each tile if the game
// keeps a ChangedTiles.
#ifndef MAP_MAX_WIDTH
#define MAP_MAX_WIDTH 256
#endif
#ifndef MAP_MAX_HEIGHT
#define MAP_MAX_HEIGHT 128
#endif

// A chunk is 2 to this power tiles each way.
#ifndef CHUNK_SHIFT
#define CHUNK_SHIFT 4
#endif

// The most chunks that streaming keeps in memory: at least 3x3 for each player, or the whole map.
#ifndef CHUNKS_STREAMED
#define CHUNKS_STREAMED (9 * MAX_PLAYERS)
#endif

// How many a TileMap has room for. A tool that paints whole maps wants more.
#ifndef CHUNK_CAPACITY
#define CHUNK_CAPACITY CHUNKS_STREAMED
#endif

// Moving platforms near the players at one time: see world/terrain.h.
#ifndef MAX_LIFTS
#define MAX_LIFTS 8
#endif

// --- Waking: see entities/waking.h ---

// Entities are awake at least this many tiles from a player. Make it half the screen or more.
#ifndef AWAKE_TILES_X
#define AWAKE_TILES_X 11
#endif
#ifndef AWAKE_TILES_Y
#define AWAKE_TILES_Y 8
#endif

// An awake area moves in steps of this many tiles, a power of 2, so most ticks have nothing to do.
#ifndef WAKE_STEP
#define WAKE_STEP 4
#endif

// An entity may read tiles this far outside the awake area.
#ifndef WAKE_MARGIN
#define WAKE_MARGIN 2
#endif

// So tiles must be in memory this far from a player. That can be one chunk at most.
#define RESIDENT_TILES_X (AWAKE_TILES_X + WAKE_STEP - 1 + WAKE_MARGIN)
#define RESIDENT_TILES_Y (AWAKE_TILES_Y + WAKE_STEP - 1 + WAKE_MARGIN)

// --- Saves: see netplay/save_file.h ---

// The longest save. A write holds all of it on the stack.
#ifndef SAVE_MAX_BYTES
#define SAVE_MAX_BYTES 1024
#endif

_Static_assert(MAX_PLAYERS >= 1 && MAX_PLAYERS <= 4, "the console has four pads");
