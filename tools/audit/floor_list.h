// The floors that a tool or a test goes through.
#pragma once

#include "game/chapter.h"

typedef struct {
    FloorId list[MAX_CHAPTERS * CHAPTER_MAX_FLOORS];
    int count;
} FloorList;

// Those of one run, in order. The mode must not be the Abyss.
FloorList floor_list_of_run(RunMode mode, ChapterSet branch);

// Each floor of the campaign once, over all branches: the usual run, and then each side chapter.
FloorList floor_list_of_campaign(void);

// A loop over those. In its body, `floor` points to a FloorId.
#define EACH_CAMPAIGN_FLOOR(floor)                                                                 \
    for (FloorList floor##_list = floor_list_of_campaign(); floor##_list.count;                    \
         floor##_list.count = 0)                                                                   \
        for (const FloorId *(floor) = floor##_list.list;                                           \
             (floor) < floor##_list.list + floor##_list.count; (floor)++)

// One of those, counting round and round.
FloorId floor_list_pick(uint32_t place);
