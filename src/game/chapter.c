#include "game/chapter.h"

#define FETCH(copy, chapter, field)                                                                \
    content_fetch(&chapter_rows[chapter], offsetof(ChapterDef, field), &(copy), sizeof(copy))

ChapterName chapter_name(Chapter chapter) {
    ChapterName name;
    FETCH(name, chapter, name);
    return name;
}

ChapterRule chapter_rule(Chapter chapter) {
    ChapterRule rule;
    FETCH(rule, chapter, rule);
    return rule;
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

bool chapter_is_side(Chapter chapter) {
    bool is_side;
    FETCH(is_side, chapter, is_side);
    return is_side;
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

Itinerary chapter_itinerary(RunMode mode, ChapterSet branch) {
    Itinerary itinerary = {0};
    uint8_t depths[MAX_CHAPTERS] = {0};
    uint16_t order[MAX_CHAPTERS];
    rom_fetch(order, chapter_order, (size_t)chapter_count * sizeof *order);
    for (int place = 0; place < chapter_count; place++) {
        const Chapter chapter = (Chapter)order[place];
        const bool is_side = chapter_is_side(chapter);
        if ((is_side && !(branch >> chapter & 1)) || !has_floor_for(chapter, mode)) {
            continue;
        }
        const int depth = chapter_depth(chapter);
        int at = 0;
        while (at < itinerary.count && depths[at] < depth) {
            at++;
        }
        if (at < itinerary.count && depths[at] == depth) {
            if (is_side) {
                itinerary.chapters[at] = chapter;
            }
            continue;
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

Itinerary chapter_with_bosses(void) {
    const Itinerary campaign = chapter_itinerary(RUN_CAMPAIGN, USUAL_BRANCH);
    Itinerary hosts = {0};
    for (int i = 0; i < campaign.count; i++) {
        if (chapter_spawns(campaign.chapters[i]).boss) {
            hosts.chapters[hosts.count++] = campaign.chapters[i];
        }
    }
    return hosts;
}

static Chapter next_on_branch(Chapter chapter, ChapterSet branch) {
    const Itinerary campaign = chapter_itinerary(RUN_CAMPAIGN, branch);
    for (int i = 0; i < campaign.count; i++) {
        if (chapter_depth(campaign.chapters[i]) > chapter_depth(chapter)) {
            return campaign.chapters[i];
        }
    }
    return NO_CHAPTER;
}

Fork chapter_fork_after(Chapter chapter) {
    const Chapter main = next_on_branch(chapter, USUAL_BRANCH);
    const Chapter side = next_on_branch(chapter, (ChapterSet)~USUAL_BRANCH);
    return (Fork){.main = main, .side = side == main ? NO_CHAPTER : side};
}

ChapterSet chapter_spawn_sources(Chapter chapter, int floor) {
    const ChapterSpawns spawns = chapter_spawns(chapter);
    unsigned sources = 1U << chapter | spawns.also;
    const int wanted = spawns.from_campaign.first + spawns.from_campaign.more * (floor - 1);
    if (wanted > 0) {
        const Itinerary campaign = chapter_itinerary(RUN_CAMPAIGN, USUAL_BRANCH);
        for (int i = 0; i < int_min(wanted, campaign.count); i++) {
            sources |= 1U << campaign.chapters[i];
        }
    }
    return (ChapterSet)sources;
}
