// Terrain for tests, drawn as text.
#pragma once

#include "engine/world/terrain.h"
#include "game/tile.h"

#define PICTURE_MAX_TILES 8192

// The marks are those of room files: # * & / \ = H ^ ~ ! and '.', and any letter is air.
typedef struct {
    int width, height;
    char marks[PICTURE_MAX_TILES];
    Tile tiles[PICTURE_MAX_TILES];
} Picture;

// Each row ends with a newline. The result lasts until the next call.
const Picture *picture_read(const char *text);

// The first place where a mark is.
void picture_find(const Picture *picture, char mark, int *x, int *y);

// A terrain with every chunk resident, and the picture at (left, top) in bedrock.
// It lasts until the next call.
Terrain *picture_terrain_at(const char *text, int left, int top);

static inline Terrain *picture_terrain(const char *text) {
    return picture_terrain_at(text, 0, 0);
}
