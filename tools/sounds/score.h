// Scores: voices, sections of bars, and the order to play them in.
// docs/sound.md describes the notation.
#pragma once

#include "tools/sounds/figure.h"
#include "tools/sounds/recipe.h"

#define SCORE_MAX_VOICES 12
#define SCORE_MAX_BARS 128

typedef struct {
    const char *name;
    const Recipe *instrument;
    Numbers gain, cave, transpose;
} Voice;

// NULL for a voice that is silent.
typedef struct {
    const Figure *figures[SCORE_MAX_VOICES];
} Bar;

typedef struct {
    const char *name; // the file's, without its ending
    Place place;
    Numbers ticks, swing, swing_pairs, level;
    int voice_count;
    Voice voices[SCORE_MAX_VOICES];
    int bar_count;
    Bar bars[SCORE_MAX_BARS]; // in playing order
    GPtrArray *figures;       // owns what the bars point to
} Score;

// `recipes` supplies the instruments, and must outlive the score.
Score *score_read(const char *path, const GPtrArray *recipes);
void score_free(Score *score);
