// Recipes: an effect or an instrument as a stack of layers, each one wave
// through filters and an envelope. docs/sound.md describes every setting.
#pragma once

#include "tools/sounds/text.h"

#define RECIPE_MAX_LAYERS 10

typedef enum { WAVE_SINE, WAVE_TRIANGLE, WAVE_SAW, WAVE_PULSE, WAVE_NOISE, WAVE_COUNT } Wave;

// Times are in milliseconds. A curve's values are spread evenly over the layer.
typedef struct {
    Wave wave;
    Numbers at, ms;
    Numbers hz, bend, bend_ms, vibrato, vibrato_hz;
    Numbers width, fm, fm_ratio;
    Numbers lowpass, bandpass, highpass, q, drive;
    Numbers gain, attack, decay, sustain, release, tremolo, tremolo_hz;
    Numbers repeat, every, rise, fade, scatter;
} Layer;

typedef struct {
    const char *name;
    Place place;
    bool is_instrument;
    Numbers level, cave, takes, detune; // effects only
    int layer_count;
    Layer layers[RECIPE_MAX_LAYERS];
} Recipe;

// Appends the file's recipes to an array that owns them (free with g_free).
void recipe_read_file(const char *path, GPtrArray *recipes);

// NULL if there is none of that name.
const Recipe *recipe_find(const GPtrArray *recipes, const char *name);
