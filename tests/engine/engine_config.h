// The sizes for the engine's tests and the example cart. They are unlike Plummet's and unlike the
// defaults, and the map is not a whole number of chunks either way.
#pragma once

#define MAX_PLAYERS 2
#define TILE_KIND_BITS 5
#define MAP_MAX_WIDTH 1500
#define MAP_MAX_HEIGHT 100
#define CHUNK_SHIFT 4
#define CHUNKS_STREAMED 25
#define MAX_LIFTS 2
#define AWAKE_TILES_X 10
#define AWAKE_TILES_Y 6
#define WAKE_STEP 2
#define WAKE_MARGIN 3
