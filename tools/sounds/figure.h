// The notation of one bar of one voice: equal steps, each a note (C#4), a
// chord (D4+F4), a drum hit (x), a hold (-) or a rest (.).
#pragma once

#include "tools/sounds/text.h"

typedef struct {
    double start, length; // in bars
    int semitones;        // from A4, the pitch at which instruments are written
    double gain;
} FigureNote;

typedef struct {
    Place place;
    const char *text; // interned, so equal figures have equal pointers
    GArray *notes;    // of FigureNote
} Figure;

Figure *figure_parse(Place place, char *const *steps, int step_count);
void figure_free(void *figure);
