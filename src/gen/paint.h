// Paints any chunk of a floor, alone and in any order. The floor never exists whole.
#pragma once

#include "gen/plan.h"
#include "world/marks.h"

// Fills `tiles`, by rows, with the chunk as it was made. Tiles past the floor's edge mean nothing.
void paint_chunk(Tile tiles[CHUNK_TILES], const FloorPlan *plan, int chunk_x, int chunk_y);

// Then applies what has been dug and drained since.
void paint_changes(Tile tiles[CHUNK_TILES], const FloorPlan *plan, const Marks *marks,
                   const Drains *drains, int chunk_x, int chunk_y);
