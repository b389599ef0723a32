#include "tools/audit/whole_floor.h"

#include "core/hash.h"
#include "gen/paint.h"

WholeFloor *whole_floor_make(uint32_t run_seed, RunMode mode, int floor) {
    FloorPlan plan;
    plan_make(&plan, run_seed, mode, floor);
    // Rounded up to whole words, for the hash.
    WholeFloor *whole = g_malloc0(sizeof *whole + (size_t)plan.width * plan.height + 8);
    whole->plan = plan;
    whole->width = plan.width;
    whole->height = plan.height;
    for (int top = 0; top < plan.height; top += CHUNK_SIDE) {
        for (int left = 0; left < plan.width; left += CHUNK_SIDE) {
            Tile chunk[CHUNK_TILES];
            paint_chunk(chunk, &plan, left / CHUNK_SIDE, top / CHUNK_SIDE);
            for (int y = top; y < int_min(top + CHUNK_SIDE, plan.height); y++) {
                memcpy(&whole->tiles[y * plan.width + left], &chunk[(y - top) * CHUNK_SIDE],
                       (size_t)int_min(CHUNK_SIDE, plan.width - left));
            }
        }
    }
    return whole;
}

uint32_t whole_floor_hash(const WholeFloor *floor) {
    return hash_words(floor->tiles, (size_t)(floor->width * floor->height + 7) / 8 * 8);
}
