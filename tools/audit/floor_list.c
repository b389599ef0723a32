#include "tools/audit/floor_list.h"

FloorList floor_list_of_run(RunMode mode, ChapterSet branch) {
    FloorList floors = {.count = floor_count(mode, branch)};
    for (int i = 0; i < floors.count; i++) {
        floors.list[i] = (FloorId){.mode = mode, .number = i + 1, .branch = branch};
    }
    return floors;
}

FloorList floor_list_of_campaign(void) {
    FloorList floors = floor_list_of_run(RUN_CAMPAIGN, USUAL_BRANCH);
    for (int place = 0; place < chapter_count; place++) {
        const Chapter chapter = (Chapter)content_at(chapter_order, place);
        if (!chapter_is_side(chapter)) {
            continue;
        }
        const FloorList run = floor_list_of_run(RUN_CAMPAIGN, (ChapterSet)(1U << chapter));
        for (int i = 0; i < run.count; i++) {
            if (floor_spec(run.list[i]).chapter == chapter) {
                floors.list[floors.count++] = run.list[i];
            }
        }
    }
    return floors;
}

FloorId floor_list_pick(uint32_t place) {
    const FloorList floors = floor_list_of_campaign();
    return floors.list[place % (uint32_t)floors.count];
}
