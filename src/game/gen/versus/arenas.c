#include "game/gen/versus/arenas.h"

#include "ffi/rom.h"
#include "game/gen/dice.h"

#define ROUNDS_AN_AUTHORED_ONE 3

_Static_assert(VERSUS_WIDTH <= CHUNK_SIDE && VERSUS_HEIGHT <= CHUNK_SIDE, "an arena is one chunk");

static void fetch(void *part, size_t size, int arena, size_t offset) {
    rom_fetch(part, &versus_arena_bytes[(size_t)arena * sizeof(VersusArena) + offset], size);
}

#define RETURN_PART(Type, part, arena)                                                             \
    Type part;                                                                                     \
    fetch(&(part), sizeof(part), arena, offsetof(VersusArena, part));                              \
    return part

Chapter versus_arena_chapter(int arena) {
    RETURN_PART(Chapter, chapter, arena);
}

VersusName versus_arena_name(int arena) {
    RETURN_PART(VersusName, name, arena);
}

VersusMap versus_arena_map(int arena) {
    RETURN_PART(VersusMap, map, arena);
}

unsigned versus_arena_step(int arena, int from_ledge, int to_ledge) {
    uint8_t step;
    fetch(&step, sizeof step, arena,
          offsetof(VersusArena, routes) + (size_t)(from_ledge * MAX_LEDGES + to_ledge));
    return step;
}

bool versus_arenas_include(Chapter chapter) {
    bool found = false;
    for (int arena = 0; arena < versus_arena_count && !found; arena++) {
        found = versus_arena_chapter(arena) == chapter;
    }
    return found;
}

static bool suits(int arena, Chapter chapter, bool authored) {
    return chapter == NO_CHAPTER ? (versus_arena_name(arena).text[0] != 0) == authored
                                 : versus_arena_chapter(arena) == chapter;
}

int versus_arena_deal(uint32_t run_seed, int round, Chapter chapter) {
    const bool authored = round % ROUNDS_AN_AUTHORED_ONE == 0;
    int count = 0;
    for (int arena = 0; arena < versus_arena_count; arena++) {
        count += suits(arena, chapter, authored);
    }
    const Shuffle order = shuffle_from(hash_mix(run_seed, 0) >> 16, int_max(count, 1));
    const bool thinned = authored && chapter == NO_CHAPTER;
    int left = shuffle_at(order, thinned ? round / ROUNDS_AN_AUTHORED_ONE : round);
    for (int arena = 0; arena < versus_arena_count; arena++) {
        if (suits(arena, chapter, authored) && left-- == 0) {
            return arena;
        }
    }
    return 0;
}

void versus_arena_plan(FloorPlan *plan, uint32_t run_seed, int round, int arena) {
    ZERO(*plan);
    plan->seed = hash_place(run_seed, round, RUN_VERSUS);
    plan->run_seed = run_seed;
    plan->number = (uint16_t)round;
    plan->spec = (FloorSpec){
        .chapter = versus_arena_chapter(arena), .mode = RUN_VERSUS, .builder = BUILDER_VERSUS};
    plan->width = VERSUS_WIDTH;
    plan->height = VERSUS_HEIGHT;
    plan->versus_arena = (uint16_t)arena;
    plan->stage = PLAN_STAGES;
}

void versus_arena_paint(Tile tiles[CHUNK_TILES], int arena) {
    Tile half[VERSUS_HEIGHT][VERSUS_HALF_WIDTH];
    fetch(half, sizeof half, arena, offsetof(VersusArena, tiles));
    for (int y = 0; y < VERSUS_HEIGHT; y++) {
        for (int x = 0; x < VERSUS_WIDTH; x++) {
            tiles[y * CHUNK_SIDE + x] = half[y][versus_folded(x)];
        }
    }
}
