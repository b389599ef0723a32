// A chapter: a stretch of floors with its own rooms, creatures, art and music. Each is defined in
// src/content/chapters/NAME/chapter.c, and nothing else has to name it.
//
//     DEFINE_CHAPTER(SEWERS) = {
//         .name = {"THE SEWERS"},
//         .depth = 25,
//         .floors = {{.builder = BUILDER_LOOP, .columns = 12, .rows = 8, .peak = 6, .crowd = 60}},
//         .spawns = {.also = IN(GROTTOS)},
//         .art = {TERRAIN_SHEETS(SEWERS), ...},
//         .music = PIECE_SEWERS,
//     };
//
// Other content may call it CHAPTER_SEWERS, and a room's file `sewers`. That number means nothing:
// to compare two chapters, compare their depths. Definitions stay in the ROM, so each function
// here costs a copy. Keep them out of inner loops.
#pragma once

#include "game/chapter_art.h"
#include "game/content_rows.h"
#include "game/gen/floor_spec.h"

#define CHAPTER_MAX_FLOORS 8
#define CHAPTER_MAX_PAIRS 3

// Depths go up by this much from one chapter to the next, which leaves room to add one between.
#define DEPTH_STEP 10

// In capitals, for the screen.
typedef struct {
    char text[24];
} ChapterName;

// A sentence that is shown on arrival, if the chapter has a rule of play of its own. The rule
// itself is a feature.
typedef struct {
    char text[96];
} ChapterRule;

// What turns up in a chapter, besides the kinds that name it in their own `spawns`.
typedef struct {
    ChapterSet also; // it has the kinds of these chapters too
    // And those of the campaign's first few: this many on a run's first floor, and this many more
    // on each floor after.
    struct {
        uint8_t first, more;
    } from_campaign;

    // Each of these is a ThingKind, and may be left out.
    uint16_t boss;           // in its arena
    uint16_t healing;        // in its healing slots, in place of the usual
    uint16_t supplies;       // in its supplies slots outside shops, in place of the usual
    uint16_t spare_supplies; // put on any floor that has no supplies slot
    uint16_t idol_trap;      // sprung by taking an idol, in place of the altar's curse
    uint16_t idol_curse;     // what that curse raises from the ground, in place of a falling roof
    uint16_t shrine;         // its link in the secret chain
    uint16_t door_key;       // a side chapter's door opens only to a party that holds this
    uint16_t tutorial_foe;   // the only hostile kind in its tutorial, where it stands on the ground

    // Kinds that make a new problem together, and so share some rooms. Each is drawn from the slots
    // that suit it.
    uint16_t pairs[CHAPTER_MAX_PAIRS][2];

    uint8_t idol_room_percent; // the chance that a floor tries to fit one in
    uint8_t unused;
} ChapterSpawns;

// In the order of play. The list ends at the first with no builder.
typedef struct {
    FloorSpec list[CHAPTER_MAX_FLOORS];
} ChapterFloors;

typedef struct {
    ChapterName name;
    ChapterRule rule;
    FloorSpec floors[CHAPTER_MAX_FLOORS];
    ChapterArt art;
    ChapterSpawns spawns;
    uint8_t depth; // the campaign goes from the least to the greatest, and prices rise with it
    uint8_t music; // a PIECE_
    // A side chapter is played only if the party takes the side exit of the arena before it. It
    // takes the place of any other at its depth, so the two must have as many floors.
    bool is_side;
} ChapterDef;

#define DEFINE_CHAPTER(name) ROM_DATA const ChapterDef chapter_def_##name

// See game/content_rows.h. Chapters are numbered from 0.
extern const int chapter_count;
extern const ContentRow chapter_rows[];
extern const uint16_t chapter_order[];

ChapterName chapter_name(Chapter chapter);
ChapterRule chapter_rule(Chapter chapter);
ChapterFloors chapter_floors(Chapter chapter);
ChapterArt chapter_art(Chapter chapter);
ChapterSpawns chapter_spawns(Chapter chapter);
int chapter_depth(Chapter chapter);
int chapter_music(Chapter chapter);
bool chapter_is_side(Chapter chapter);

// The chapters that a run plays through.
typedef struct {
    Chapter chapters[MAX_CHAPTERS];
    int count;
} Itinerary;

// Those that have a floor for the mode, from the least depth to the greatest. A run plays one
// chapter at each depth: a side chapter of its branch, or else the first in the order.
Itinerary chapter_itinerary(RunMode mode, ChapterSet branch);

// Those of the usual campaign that have a boss.
Itinerary chapter_with_bosses(void);

// Where the two exits of a chapter's last floor lead. Either may be NO_CHAPTER; for the main
// exit, that is the end of the campaign.
typedef struct {
    Chapter main, side;
} Fork;
Fork chapter_fork_after(Chapter chapter);

// The chapters whose kinds turn up on a floor of this one. `floor` counts from 1 in its run.
ChapterSet chapter_spawn_sources(Chapter chapter, int floor);
