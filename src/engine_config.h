// Plummet's choice of the engine's sizes. engine/config.h says what each means.
#pragma once

#define MAX_PLAYERS 4

#define TILE_PX_SHIFT 4
#define TILE_KIND_BITS 6 // the other two are water and lava

// The largest floor is as big as the cart's whole memory.
#define MAP_MAX_WIDTH 512
#define MAP_MAX_HEIGHT 256

#define CHUNK_SHIFT 5
#define CHUNKS_STREAMED 36

// Tools hold whole floors, so native builds have room for every chunk.
#ifndef __wasm__
#define CHUNK_CAPACITY ((MAP_MAX_WIDTH >> CHUNK_SHIFT) * (MAP_MAX_HEIGHT >> CHUNK_SHIFT))
#endif

#define MAX_LIFTS 40

#define AWAKE_TILES_X 18
#define AWAKE_TILES_Y 14
#define WAKE_STEP 4
#define WAKE_MARGIN 4

#define SAVE_MAX_BYTES 4096
