// Which floor comes when, and what each asks of its builder. The chapters list the floors.
#pragma once

#include "engine/util.h"

#define MAX_CHAPTERS 16

typedef uint8_t Chapter; // see game/chapter.h
#define NO_CHAPTER ((Chapter)UINT8_MAX)

// A bit for each chapter.
typedef uint16_t ChapterSet;
_Static_assert(MAX_CHAPTERS <= 8 * sizeof(ChapterSet), "every chapter needs a bit");

// A run's branch is the set of side chapters that it plays: see game/chapter.h.
#define USUAL_BRANCH ((ChapterSet)0)

typedef enum {
    RUN_CAMPAIGN,
    RUN_ABYSS,
    RUN_TUTORIAL,
    RUN_HIDDEN,
    RUN_VERSUS,
    RUN_MODE_COUNT
} RunMode;

typedef enum {
    BUILDER_NONE,
    BUILDER_PATH,
    BUILDER_LOOP,
    BUILDER_LANDMARK,
    BUILDER_GROWTH,
    BUILDER_HALLS,
    BUILDER_BSP,
    BUILDER_SCATTER,
    BUILDER_SHAFT,
    BUILDER_AISLES,
    BUILDER_CAVES, // those before it make a sketch, and those after it are authored
    BUILDER_TUTORIAL,
    BUILDER_ARENA,
    BUILDER_HIDDEN,
    BUILDER_VERSUS, // no chapter lists it: see game/gen/versus/arenas.h
    BUILDER_KIND_COUNT
} BuilderKind;

// How intensity runs along the critical path.
typedef enum { CURVE_LINEAR, CURVE_SAWTOOTH, CURVE_PLATEAU, CURVE_INVERSE } Curve;

typedef struct {
    Chapter chapter; // filled in by floor_spec()
    uint8_t mode;    // the RunMode that plays it
    uint8_t builder;
    uint8_t columns, rows; // in cells; the caves and authored floors fill in their own
    uint8_t curve;
    uint8_t peak;    // the curve's greatest intensity, up to 10
    uint8_t locks;   // at most; a gate needs a link with no way round it
    uint8_t secrets; // at most
    uint8_t crowd;   // in 128ths, the chance that a creature's slot is filled; heat adds to it
} FloorSpec;

// Which floor of which run. With a seed, it says all that generation needs to know.
typedef struct {
    RunMode mode;
    int number; // from 1, and at most `floor_count(mode, branch)`
    ChapterSet branch;
    uint16_t unused;
} FloorId;

static inline FloorId floor_id(RunMode mode, int number) {
    return (FloorId){.mode = mode, .number = number, .branch = USUAL_BRANCH};
}

// How many floors a run has. The Abyss stops counting at this many, and goes on.
int floor_count(RunMode mode, ChapterSet branch);

#define ABYSS_FLOORS_A_BOSS 4

// The Abyss repeats its last floor, with one of the campaign's arenas every few. This reads every
// chapter from the ROM, so during play use the plan's copy.
FloorSpec floor_spec(FloorId floor);
