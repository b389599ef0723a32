// Paints any chunk of a floor, alone and in any order. The floor never exists whole.
#pragma once

#include "engine/world/changed_tiles.h"
#include "game/gen/plan.h"
#include "game/tile.h"

// Fills `tiles`, by rows, with the chunk as it was made. Tiles past the floor's edge mean nothing.
void paint_chunk(Tile tiles[CHUNK_TILES], const FloorPlan *plan, int chunk_x, int chunk_y);

// Then applies what has been dug since.
void paint_changes(Tile tiles[CHUNK_TILES], const FloorPlan *plan, const ChangedTiles *changed,
                   int chunk_x, int chunk_y);
