#include "tools/audit/whole_floor.h"

#include "engine/hash.h"
#include "game/gen/paint.h"
#include "game/sim/floor/stream.h"

// The hash takes whole words.
static size_t padded_size(int width, int height) {
    return ((size_t)width * (size_t)height + 7) / 8 * 8;
}

// A chunk as it is made, or if there is a game, as that has it.
static void get_chunk(Tile tiles[CHUNK_TILES], const FloorPlan *plan, const Game *game, int left,
                      int top) {
    if (!game) {
        paint_chunk(tiles, plan, left / CHUNK_SIDE, top / CHUNK_SIDE);
    } else if (!tilemap_has_chunk(&game->terrain.map, left / CHUNK_SIDE, top / CHUNK_SIDE)) {
        stream_paint(game, tiles, left / CHUNK_SIDE, top / CHUNK_SIDE);
    } else {
        for (int i = 0; i < CHUNK_TILES; i++) {
            tiles[i] = tilemap_at(&game->terrain.map, left + i % CHUNK_SIDE, top + i / CHUNK_SIDE);
        }
    }
}

static WholeFloor *paint_whole(const FloorPlan *plan, const Game *game) {
    WholeFloor *whole = g_malloc0(sizeof *whole + padded_size(plan->width, plan->height));
    whole->plan = *plan;
    whole->width = plan->width;
    whole->height = plan->height;
    for (int top = 0; top < plan->height; top += CHUNK_SIDE) {
        for (int left = 0; left < plan->width; left += CHUNK_SIDE) {
            Tile chunk[CHUNK_TILES];
            get_chunk(chunk, plan, game, left, top);
            for (int y = top; y < int_min(top + CHUNK_SIDE, plan->height); y++) {
                memcpy(&whole->tiles[y * plan->width + left], &chunk[(y - top) * CHUNK_SIDE],
                       (size_t)int_min(CHUNK_SIDE, plan->width - left));
            }
        }
    }
    return whole;
}

WholeFloor *whole_floor_make(uint32_t run_seed, FloorId floor) {
    FloorPlan plan;
    plan_make(&plan, run_seed, floor);
    return paint_whole(&plan, NULL);
}

WholeFloor *whole_floor_of_game(const Game *game) {
    return paint_whole(&game->plan, game);
}

uint32_t whole_floor_hash(const WholeFloor *floor) {
    return hash_words(floor->tiles, padded_size(floor->width, floor->height));
}
