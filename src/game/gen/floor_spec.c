#include "game/gen/floor_spec.h"

#include "game/chapter.h"

// Goes through a mode's floors in order, but no further than `last`. Returns how many it met, and
// leaves the last of them in `spec`.
static int walk_floors(RunMode mode, int last, FloorSpec *spec) {
    const Itinerary itinerary = chapter_itinerary(mode);
    int count = 0;
    for (int i = 0; i < itinerary.count; i++) {
        const ChapterFloors floors = chapter_floors(itinerary.chapters[i]);
        for (int j = 0; j < CHAPTER_MAX_FLOORS && floors.list[j].builder != BUILDER_NONE; j++) {
            if (floors.list[j].mode != mode) {
                continue;
            }
            *spec = floors.list[j];
            spec->chapter = itinerary.chapters[i];
            if (++count == last) {
                return count;
            }
        }
    }
    return count;
}

int floor_count(RunMode mode) {
    FloorSpec last;
    return mode == RUN_ABYSS ? UINT16_MAX : walk_floors(mode, UINT16_MAX, &last);
}

FloorSpec floor_spec(RunMode mode, int floor) {
    CHECK(floor >= 1 && floor <= floor_count(mode));
    FloorSpec spec = {0};
    walk_floors(mode, floor, &spec);
    return spec;
}
