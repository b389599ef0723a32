// A clip while it is being made: floating-point samples, with the filters,
// echo and measurements that finish it.
#pragma once

#include "engine/sound/bank.h"

#include <stdbool.h>

typedef struct {
    int length;   // samples from here on are zero
    bool overran; // something was cut off at CLIP_MAX_SAMPLES
    double samples[CLIP_MAX_SAMPLES];
} Track;

typedef enum { FILTER_LOWPASS, FILTER_BANDPASS, FILTER_HIGHPASS, FILTER_COUNT } FilterKind;

// A two-pole state-variable filter, which stays stable while it is swept.
typedef struct {
    double slope, damping, scale;
    double band, low;
} Filter;

#define FILTER_FLAT_Q 0.707

void filter_tune(Filter *filter, double hz, double q);
double filter_step(Filter *filter, FilterKind kind, double input);

int track_samples_in(double ms);

// Adds `count` samples, starting at sample `start`.
void track_add(Track *track, int start, const double *samples, int count);

// Adds the reverberation of `send` to `track`. They may be the same.
void track_add_cave(Track *track, const Track *send, double amount);

// Removes any offset and the inaudible end, and fades what is left to zero.
void track_finish(Track *track);

void track_scale(Track *track, double factor);

// Turns the track down round each peak over `ceiling` from sample `start` on,
// smoothly, so that a drum's first few milliseconds do not set the level of the rest.
void track_limit(Track *track, int start, double ceiling);

// The largest magnitude from sample `start` on.
double track_peak(const Track *track, int start);

// The RMS of the loudest tenth of a second, with deep bass counting for less.
double track_loudness(const Track *track);

// Its length, rounded up.
uint8_t track_ticks(const Track *track);
