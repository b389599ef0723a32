// Rounds any mono sound to the whole numbers that src/engine/sound/packing.h describes.
// This is the only step of packing that loses anything.
#pragma once

#include "tools/sounds/packing/spectrum.h"

#define PACK_FULL_SCALE 32768.0

#define PACK_LEAST_QUALITY 20
#define PACK_USUAL_QUALITY 35
#define PACK_MOST_QUALITY 60

typedef struct {
    int count; // of samples
    Spectrum spectrum;
    int *scales;       // of each block
    int *weights;      // of each value in the spectrum
    int16_t *unpacked; // exactly what the cart will load
} Packed;

// Takes up to CLIP_MAX_SAMPLES samples, from -1 to 1. The clip's ratio of signal to noise, in dB,
// is `quality` less 6 for each bit a sample that it takes. So noise, which is dear to keep and
// hides its own errors, is kept less exactly than tones.
Packed pack_clip(const double *samples, int count, double quality);
void pack_free(Packed *clip);
