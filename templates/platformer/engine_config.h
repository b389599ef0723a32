// This game's choice of the engine's sizes. engine/config.h says what each means.
#pragma once

#define MAP_MAX_WIDTH 512
#define MAP_MAX_HEIGHT 128
#define CHUNK_SHIFT 5 // 32x32 tiles

// Most of a screen, since the camera stops at the edge of a level and the player does not.
#define AWAKE_TILES_X 27
#define AWAKE_TILES_Y 16
