// Picks and reads Versus's arenas. Each is a whole floor, in one chunk.
#pragma once

#include "game/gen/plan.h"
#include "game/gen/versus/format.h"

// The build writes these.
extern const int versus_arena_count;
extern const uint8_t versus_arena_bytes[];

Chapter versus_arena_chapter(int arena);
VersusName versus_arena_name(int arena);
VersusMap versus_arena_map(int arena);
unsigned versus_arena_step(int arena, int from_ledge, int to_ledge);

bool versus_arenas_include(Chapter chapter);

// The arena for a round, among those of a chapter that has some. With NO_CHAPTER it may be any, and
// every third is an authored one. None comes twice in a match until all that could have come.
int versus_arena_deal(uint32_t run_seed, int round, Chapter chapter);

// Makes a finished plan, which has no rooms.
void versus_arena_plan(FloorPlan *plan, uint32_t run_seed, int round, int arena);

void versus_arena_paint(Tile tiles[CHUNK_TILES], int arena);
