// Which floor comes when: the chapters, and what each floor asks of its builder.
#pragma once

#include "core/util.h"

typedef enum {
    CHAPTER_MINES,
    CHAPTER_GROTTOS,
    CHAPTER_GLACIER,
    CHAPTER_CATACOMBS,
    CHAPTER_TEMPLE,
    CHAPTER_FOUNDRY,
    CHAPTER_ABYSS,
    CHAPTER_COUNT
} Chapter;

// In capitals, for the screen.
extern const char *const chapter_names[CHAPTER_COUNT];

typedef enum { RUN_CAMPAIGN, RUN_ABYSS, RUN_TUTORIAL } RunMode;

typedef enum { BUILDER_PATH, BUILDER_KIND_COUNT } BuilderKind;

typedef struct {
    uint8_t chapter;
    uint8_t builder;
    uint8_t columns, rows; // in cells
} FloorSpec;

// How many floors a run has; INT32_MAX if it never ends.
int floor_count(RunMode mode);

// `floor` counts from 1, and is at most `floor_count(mode)`.
FloorSpec floor_spec(RunMode mode, int floor);
