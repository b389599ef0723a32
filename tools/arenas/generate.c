#include "tools/arenas/generate.h"

#include "engine/hash.h"
#include "engine/rng.h"
#include "tools/rooms/legend.h"

#define FLOOR_ROW (VERSUS_HEIGHT - 2)
#define HIGHEST_TIER_ROW 4

typedef struct {
    const ArenaFile *file;
    VersusArena arena;
    Rng rng;
} Draft;

static int roll(Draft *draft, int least, int most) {
    return rng_range(&draft->rng, least, most + 1);
}

static Tile pick(Draft *draft, const char *marks) {
    return legend_mark(marks[roll(draft, 0, (int)strlen(marks) - 1)]).tile;
}

static void fill(Draft *draft, Box box, Tile tile) {
    for (int y = box.top; y < box.bottom; y++) {
        for (int x = box.left; x < int_min(box.right, VERSUS_HALF_WIDTH); x++) {
            draft->arena.tiles[y][x] = tile;
        }
    }
}

static void carve_hall(Draft *draft) {
    fill(draft, (Box){0, 0, VERSUS_HALF_WIDTH, VERSUS_HEIGHT},
         legend_mark(draft->file->stone[0]).tile);
    fill(draft, (Box){1, 1, VERSUS_HALF_WIDTH, FLOOR_ROW}, TILE_AIR);
    const int corner = roll(draft, 1, 4);
    fill(draft, (Box){1, 1, 1 + corner, 2}, draft->arena.tiles[0][0]);
    const int hanging = roll(draft, 6, 13);
    fill(draft, (Box){hanging, 1, hanging + roll(draft, 1, 3), 2}, draft->arena.tiles[0][0]);
}

static void shape_floor(Draft *draft) {
    const int pit = roll(draft, 3, 13);
    const int width = roll(draft, 2, 3);
    fill(draft, (Box){pit, FLOOR_ROW, pit + width, FLOOR_ROW + 1}, pick(draft, draft->file->pits));
    const int mound = pit > 7 ? roll(draft, 1, pit - 5) : roll(draft, pit + width + 2, 13);
    const int right = mound + roll(draft, 2, 3);
    const int height = roll(draft, 0, 2);
    fill(draft, (Box){mound, FLOOR_ROW - height, right, FLOOR_ROW},
         pick(draft, draft->file->stone));
}

// A plank can be jumped onto from two rows below, and stone grabbed from three.
static void lay_tiers(Draft *draft) {
    for (int y = FLOOR_ROW;;) {
        const int rise = roll(draft, 0, 4) < 2 ? 3 : 2;
        y -= rise;
        if (y < HIGHEST_TIER_ROW) {
            return;
        }
        for (int x = roll(draft, 1, 7); x < VERSUS_HALF_WIDTH;) {
            const int right = x + roll(draft, 2, 5);
            const Tile tile = rise == 3 ? pick(draft, draft->file->stone) : TILE_PLANK;
            for (; x < int_min(right, VERSUS_HALF_WIDTH); x++) {
                if (draft->arena.tiles[y][x] == TILE_AIR) {
                    draft->arena.tiles[y][x] = tile;
                }
            }
            x += roll(draft, 3, 8);
        }
    }
}

// Puts a tile in the air, if it soon finds a place that has the layers above or below.
static void scatter(Draft *draft, Tile tile, int dy, unsigned layers) {
    for (int tries = 0; tries < 40; tries++) {
        const int x = roll(draft, 1, VERSUS_HALF_WIDTH - 3);
        const int y = roll(draft, 2, FLOOR_ROW - 1);
        if (draft->arena.tiles[y][x] == TILE_AIR &&
            (tile_layers(draft->arena.tiles[y + dy][x]) & layers)) {
            draft->arena.tiles[y][x] = tile;
            return;
        }
    }
}

VersusArena arena_generate(const ArenaFile *file, uint32_t seed) {
    Draft draft = {.file = file, .arena.chapter = file->arena.chapter};
    draft.rng.state = (uint64_t)hash_mix(seed, 1) << 32 | hash_mix(seed, 2);
    carve_hall(&draft);
    shape_floor(&draft);
    lay_tiers(&draft);
    if (roll(&draft, 0, 2) > 0) {
        scatter(&draft, TILE_SLOT_WALKER, 1, TILE_SOLID);
    } else {
        scatter(&draft, TILE_SLOT_FLYER, -1, TILE_SOLID);
    }
    for (int i = 0; i < 2; i++) {
        scatter(&draft, TILE_SLOT_LOOSE, 1, TILE_SOLID | TILE_ONE_WAY);
        scatter(&draft, TILE_TORCH, 2, TILE_SOLID | TILE_ONE_WAY);
        scatter(&draft, TILE_DECOR, 1, TILE_SOLID);
        scatter(&draft, TILE_DECOR, -1, TILE_SOLID);
    }
    return draft.arena;
}
