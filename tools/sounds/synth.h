// Plays a recipe into a track.
#pragma once

#include "tools/sounds/recipe.h"
#include "tools/sounds/track.h"

typedef struct {
    double start_ms;
    double held_ms;   // the length of layers that state none, before their release
    double semitones; // from the pitches as written
    double gain;
    uint32_t seed; // for noise and scatter
} Note;

void synth_play(Track *track, const Recipe *recipe, Note note);
