#include "game/gen/floor_spec.h"

#include "game/chapter.h"

// Goes through a mode's floors in order, but no further than `last.number`. Returns how many it
// met, and leaves the last of them in `spec`.
static int walk_floors(FloorId last, FloorSpec *spec) {
    const Itinerary itinerary = chapter_itinerary(last.mode, last.branch);
    int count = 0;
    for (int i = 0; i < itinerary.count; i++) {
        const ChapterFloors floors = chapter_floors(itinerary.chapters[i]);
        for (int j = 0; j < CHAPTER_MAX_FLOORS && floors.list[j].builder != BUILDER_NONE; j++) {
            if (floors.list[j].mode != last.mode) {
                continue;
            }
            *spec = floors.list[j];
            spec->chapter = itinerary.chapters[i];
            if (++count == last.number) {
                return count;
            }
        }
    }
    return count;
}

int floor_count(RunMode mode, ChapterSet branch) {
    const FloorId deepest = {.mode = mode, .number = UINT16_MAX, .branch = branch};
    FloorSpec last;
    return mode == RUN_ABYSS ? UINT16_MAX : walk_floors(deepest, &last);
}

// Puts one of the campaign's arenas in place of a floor. They take turns.
static void borrow_arena(FloorSpec *spec, int turn) {
    const Itinerary hosts = chapter_with_bosses();
    if (hosts.count > 0) {
        *spec = (FloorSpec){.chapter = hosts.chapters[turn % hosts.count],
                            .mode = spec->mode,
                            .builder = BUILDER_ARENA};
    }
}

FloorSpec floor_spec(FloorId floor) {
    CHECK(floor.number >= 1 && floor.number <= floor_count(floor.mode, floor.branch));
    FloorSpec spec = {0};
    walk_floors(floor, &spec);
    if (floor.mode == RUN_ABYSS && floor.number % ABYSS_FLOORS_A_BOSS == 0) {
        borrow_arena(&spec, floor.number / ABYSS_FLOORS_A_BOSS - 1);
    }
    return spec;
}
