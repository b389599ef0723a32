#include "gen/floor_spec.h"

const char *const chapter_names[CHAPTER_COUNT] = {
    [CHAPTER_MINES] = "THE MINES",     [CHAPTER_GROTTOS] = "FLOODED GROTTOS",
    [CHAPTER_GLACIER] = "THE GLACIER", [CHAPTER_CATACOMBS] = "THE CATACOMBS",
    [CHAPTER_TEMPLE] = "THE TEMPLE",   [CHAPTER_FOUNDRY] = "THE FOUNDRY",
    [CHAPTER_ABYSS] = "THE ABYSS",
};

#define MINES .chapter = CHAPTER_MINES, .builder = BUILDER_PATH, .curve = CURVE_LINEAR

static const FloorSpec campaign[] = {
    {MINES, .columns = 5, .rows = 4, .peak = 5},
    {MINES, .columns = 5, .rows = 4, .peak = 6, .secrets = 1},
    {MINES, .columns = 6, .rows = 5, .peak = 7, .secrets = 1},
    {MINES, .columns = 11, .rows = 4, .peak = 7, .secrets = 1, .locks = 1},
};

static const FloorSpec other_modes[RUN_MODE_COUNT] = {
    [RUN_ABYSS] =
        {.chapter = CHAPTER_ABYSS, .builder = BUILDER_CAVES, .columns = 12, .rows = 12, .peak = 7},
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
