#include "game/gen/floor_spec.h"

const char *const chapter_names[CHAPTER_COUNT] = {
    [CHAPTER_MINES] = "THE MINES",     [CHAPTER_GROTTOS] = "FLOODED GROTTOS",
    [CHAPTER_GLACIER] = "THE GLACIER", [CHAPTER_CATACOMBS] = "THE CATACOMBS",
    [CHAPTER_TEMPLE] = "THE TEMPLE",   [CHAPTER_FOUNDRY] = "THE FOUNDRY",
    [CHAPTER_ABYSS] = "THE ABYSS",
};

#define MINES .chapter = CHAPTER_MINES, .builder = BUILDER_PATH, .curve = CURVE_LINEAR
#define GROTTOS .chapter = CHAPTER_GROTTOS, .builder = BUILDER_LOOP, .curve = CURVE_PLATEAU
#define GLACIER .chapter = CHAPTER_GLACIER, .builder = BUILDER_LANDMARK, .curve = CURVE_INVERSE
#define CATACOMBS .chapter = CHAPTER_CATACOMBS, .curve = CURVE_SAWTOOTH
#define TEMPLE .chapter = CHAPTER_TEMPLE, .builder = BUILDER_BSP, .curve = CURVE_LINEAR
#define FOUNDRY .chapter = CHAPTER_FOUNDRY, .builder = BUILDER_SCATTER, .curve = CURVE_SAWTOOTH

static const FloorSpec campaign[] = {
    {MINES, .columns = 6, .rows = 5, .peak = 5, .crowd = 44},
    {MINES, .columns = 7, .rows = 6, .peak = 6, .crowd = 54, .secrets = 1},
    {MINES, .columns = 8, .rows = 6, .peak = 6, .crowd = 62, .secrets = 1},
    {MINES, .columns = 10, .rows = 6, .peak = 7, .crowd = 70, .secrets = 1},

    {GROTTOS, .columns = 11, .rows = 7, .peak = 5, .crowd = 82, .secrets = 1},
    {GROTTOS, .columns = 11, .rows = 8, .peak = 6, .crowd = 90, .secrets = 1},
    {GROTTOS, .columns = 12, .rows = 8, .peak = 7, .crowd = 98, .secrets = 2},
    {.chapter = CHAPTER_GROTTOS, .builder = BUILDER_ARENA},

    {GLACIER, .columns = 14, .rows = 7, .peak = 7, .crowd = 34, .secrets = 1},
    {GLACIER, .columns = 15, .rows = 7, .peak = 8, .crowd = 48, .secrets = 1},
    {GLACIER, .columns = 15, .rows = 7, .peak = 9, .crowd = 54, .secrets = 2},

    {CATACOMBS, .builder = BUILDER_GROWTH, .columns = 14, .rows = 8, .peak = 8, .crowd = 80,
     .secrets = 3},
    {CATACOMBS, .builder = BUILDER_HALLS, .columns = 14, .rows = 8, .peak = 9, .crowd = 102,
     .secrets = 4},
    {CATACOMBS, .builder = BUILDER_GROWTH, .columns = 15, .rows = 8, .peak = 10, .crowd = 120,
     .secrets = 4},
    {.chapter = CHAPTER_CATACOMBS, .builder = BUILDER_ARENA},

    {TEMPLE, .columns = 14, .rows = 9, .peak = 8, .crowd = 44, .locks = 2, .secrets = 1},
    {TEMPLE, .columns = 15, .rows = 9, .peak = 9, .crowd = 50, .locks = 2, .secrets = 2},
    {TEMPLE, .columns = 15, .rows = 9, .peak = 9, .crowd = 60, .locks = 3, .secrets = 2},

    {FOUNDRY, .columns = 16, .rows = 9, .peak = 9, .crowd = 58, .secrets = 1},
    {FOUNDRY, .columns = 17, .rows = 9, .peak = 10, .crowd = 64, .secrets = 2},
    {FOUNDRY, .columns = 17, .rows = 9, .peak = 10, .crowd = 72, .secrets = 2},
    {.chapter = CHAPTER_FOUNDRY, .builder = BUILDER_ARENA},
};

static const FloorSpec other_modes[RUN_MODE_COUNT] = {
    [RUN_ABYSS] = {.chapter = CHAPTER_ABYSS, .builder = BUILDER_CAVES, .peak = 7, .crowd = 32},
    [RUN_TUTORIAL] = {.chapter = CHAPTER_MINES, .builder = BUILDER_TUTORIAL},
    [RUN_HIDDEN] = {.chapter = CHAPTER_TEMPLE, .builder = BUILDER_HIDDEN},
};

int floor_count(RunMode mode) {
    if (mode == RUN_CAMPAIGN) {
        return COUNT_OF(campaign);
    }
    return mode == RUN_ABYSS ? UINT16_MAX : 1;
}

FloorSpec floor_spec(RunMode mode, int floor) {
    CHECK(floor >= 1 && floor <= floor_count(mode));
    return mode == RUN_CAMPAIGN ? campaign[floor - 1] : other_modes[mode];
}
