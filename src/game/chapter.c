#include "game/chapter.h"

#define FETCH(copy, chapter, field)                                                                \
    content_fetch(&chapter_rows[chapter], offsetof(ChapterDef, field), &(copy), sizeof(copy))

ChapterName chapter_name(Chapter chapter) {
    ChapterName name;
    FETCH(name, chapter, name);
    return name;
}

ChapterFloors chapter_floors(Chapter chapter) {
    ChapterFloors floors;
    FETCH(floors, chapter, floors);
    return floors;
}

ChapterArt chapter_art(Chapter chapter) {
    ChapterArt art;
    FETCH(art, chapter, art);
    return art;
}

ChapterSpawns chapter_spawns(Chapter chapter) {
    ChapterSpawns spawns;
    FETCH(spawns, chapter, spawns);
    return spawns;
}

int chapter_depth(Chapter chapter) {
    uint8_t depth;
    FETCH(depth, chapter, depth);
    return depth;
}

int chapter_music(Chapter chapter) {
    uint8_t music;
    FETCH(music, chapter, music);
    return music;
}

static bool has_floor_for(Chapter chapter, RunMode mode) {
    const ChapterFloors floors = chapter_floors(chapter);
    for (int i = 0; i < CHAPTER_MAX_FLOORS && floors.list[i].builder != BUILDER_NONE; i++) {
        if (floors.list[i].mode == mode) {
            return true;
        }
    }
    return false;
}

Itinerary chapter_itinerary(RunMode mode) {
    Itinerary itinerary = {0};
    uint8_t depths[MAX_CHAPTERS] = {0};
    uint16_t order[MAX_CHAPTERS];
    rom_fetch(order, chapter_order, (size_t)chapter_count * sizeof *order);
    for (int place = 0; place < chapter_count; place++) {
        const Chapter chapter = (Chapter)order[place];
        if (!has_floor_for(chapter, mode)) {
            continue;
        }
        const int depth = chapter_depth(chapter);
        int at = 0;
        while (at < itinerary.count && depths[at] < depth) {
            at++;
        }
        if (at < itinerary.count && depths[at] == depth) {
            continue; // the run already has a chapter at this depth
        }
        for (int i = itinerary.count++; i > at; i--) {
            itinerary.chapters[i] = itinerary.chapters[i - 1];
            depths[i] = depths[i - 1];
        }
        itinerary.chapters[at] = chapter;
        depths[at] = (uint8_t)depth;
    }
    return itinerary;
}

ChapterSet chapter_spawn_sources(Chapter chapter, int floor) {
    const ChapterSpawns spawns = chapter_spawns(chapter);
    unsigned sources = 1U << chapter | spawns.also;
    const int wanted = spawns.from_campaign.first + spawns.from_campaign.more * (floor - 1);
    if (wanted > 0) {
        const Itinerary campaign = chapter_itinerary(RUN_CAMPAIGN);
        for (int i = 0; i < int_min(wanted, campaign.count); i++) {
            sources |= 1U << campaign.chapters[i];
        }
    }
    return (ChapterSet)sources;
}
