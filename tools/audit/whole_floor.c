#include "tools/audit/whole_floor.h"

#include "core/hash.h"
#include "gen/paint.h"
#include "sim/stream.h"

// As it is made, or if there is a game, as that has left it.
static WholeFloor *paint_whole(const FloorPlan *plan, const Game *game) {
    // Rounded up to whole words, for the hash.
    WholeFloor *whole = g_malloc0(sizeof *whole + (size_t)plan->width * plan->height + 8);
    whole->plan = *plan;
    whole->width = plan->width;
    whole->height = plan->height;
    for (int top = 0; top < plan->height; top += CHUNK_SIDE) {
        for (int left = 0; left < plan->width; left += CHUNK_SIDE) {
            Tile chunk[CHUNK_TILES];
            if (game) {
                stream_paint(game, chunk, left / CHUNK_SIDE, top / CHUNK_SIDE);
            } else {
                paint_chunk(chunk, plan, left / CHUNK_SIDE, top / CHUNK_SIDE);
            }
            for (int y = top; y < int_min(top + CHUNK_SIDE, plan->height); y++) {
                memcpy(&whole->tiles[y * plan->width + left], &chunk[(y - top) * CHUNK_SIDE],
                       (size_t)int_min(CHUNK_SIDE, plan->width - left));
            }
        }
    }
    return whole;
}

WholeFloor *whole_floor_make(uint32_t run_seed, RunMode mode, int floor) {

    FloorPlan plan;
    plan_make(&plan, run_seed, mode, floor);
    return paint_whole(&plan, NULL);
}

WholeFloor *whole_floor_of_game(const Game *game) {
    return paint_whole(&game->plan, game);
}

uint32_t whole_floor_hash(const WholeFloor *floor) {
    return hash_words(floor->tiles, (size_t)(floor->width * floor->height + 7) / 8 * 8);
}
