// Reads an arena's file, which either draws one or says how to generate some.
#pragma once

#include "game/gen/versus/format.h"
#include "tools/text/problem.h"

#define MOST_GENERATED 50

typedef struct {
    VersusArena arena;      // its chapter; and its name and tiles, if it is drawn
    int generated;          // how many to generate, or 0
    char stone[8], pits[8]; // the marks that those are made of; each use picks one
} ArenaFile;

bool arena_file_parse(ArenaFile *file, const char *path, GStrv lines, GError **error);
