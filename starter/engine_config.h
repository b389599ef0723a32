// This game's choice of the engine's sizes. engine/config.h says what each means.
#pragma once

#define CHUNK_SHIFT 5 // 32x32 tiles, so that all of the screen is in memory
