#include "tools/sounds/track.h"

#include "tools/sounds/exact.h"

#include <glib.h>
#include <math.h>

#define SILENCE_BELOW_PEAK_DB (-46)
#define OFFSET_CUTOFF_HZ 25
#define END_FADE_MS 60
#define LOUDNESS_WINDOW_MS 100
#define LOUDNESS_CUTOFF_HZ 100

// How long the limiter would take over the whole range from silence to full gain.
#define LIMIT_ATTACK_MS 8
#define LIMIT_RELEASE_MS 80

#define CAVE_LINES 4
#define CAVE_LONGEST_DELAY 1699
#define CAVE_FEEDBACK 0.6
#define CAVE_BRIGHTEST_HZ 3800
#define CAVE_DEEPEST_HZ 200

void filter_tune(Filter *filter, double hz, double q) {
    const double turns = hz / (2 * CLIP_RATE_HZ);
    filter->slope = exact_sin(turns) / exact_sin(turns + 0.25);
    filter->damping = 1 / q + filter->slope;
    filter->scale = 1 / (1 + filter->slope * filter->damping);
}

double filter_step(Filter *filter, FilterKind kind, double input) {
    const double high = (input - filter->damping * filter->band - filter->low) * filter->scale;
    const double band = filter->slope * high + filter->band;
    const double low = filter->slope * band + filter->low;
    filter->band = filter->slope * high + band;
    filter->low = filter->slope * band + low;
    return kind == FILTER_LOWPASS ? low : kind == FILTER_BANDPASS ? band : high;
}

static Filter flat_filter(double hz) {
    Filter filter = {0};
    filter_tune(&filter, hz, FILTER_FLAT_Q);
    return filter;
}

int track_samples_in(double ms) {
    return (int)(ms * CLIP_RATE_HZ / 1000 + 0.5);
}

void track_add(Track *track, int start, const double *samples, int count) {
    const int end = MIN(start + count, CLIP_MAX_SAMPLES);
    for (int i = start; i < end; i++) {
        track->samples[i] += samples[i - start];
    }
    track->length = MAX(track->length, end);
    track->overran |= end < start + count;
}

// Four delay lines that feed each other, so echoes multiply into a wash.
void track_add_cave(Track *track, const Track *send, double amount) {
    static const int delays[CAVE_LINES] = {683, 977, 1319, CAVE_LONGEST_DELAY}; // primes
    double lines[CAVE_LINES][CAVE_LONGEST_DELAY] = {0};
    Filter bright = flat_filter(CAVE_BRIGHTEST_HZ);
    Filter deep = flat_filter(CAVE_DEEPEST_HZ);
    for (int i = 0; i < CLIP_MAX_SAMPLES; i++) {
        const double dull = filter_step(&bright, FILTER_LOWPASS, send->samples[i]);
        const double input = filter_step(&deep, FILTER_HIGHPASS, dull);
        double half_sum = 0;
        for (int line = 0; line < CAVE_LINES; line++) {
            half_sum += lines[line][i % delays[line]] / 2;
        }
        for (int line = 0; line < CAVE_LINES; line++) {
            double *delayed = &lines[line][i % delays[line]];
            *delayed = (line % 2 ? input : -input) + (*delayed - half_sum) * CAVE_FEEDBACK;
        }
        track->samples[i] += half_sum * amount;
    }
    track->length = CLIP_MAX_SAMPLES;
}

void track_finish(Track *track) {
    Filter offset = flat_filter(OFFSET_CUTOFF_HZ);
    for (int i = 0; i < CLIP_MAX_SAMPLES; i++) {
        track->samples[i] = filter_step(&offset, FILTER_HIGHPASS, track->samples[i]);
    }
    track->length = CLIP_MAX_SAMPLES;
    const double silence = track_peak(track, 0) * exact_from_decibels(SILENCE_BELOW_PEAK_DB);
    while (track->length > 0 && fabs(track->samples[track->length - 1]) <= silence) {
        track->samples[--track->length] = 0;
    }
    const int fade = MIN(track_samples_in(END_FADE_MS), track->length / 8);
    for (int i = 0; i < fade; i++) {
        track->samples[track->length - 1 - i] *= (double)i / fade;
    }
}

void track_scale(Track *track, double factor) {
    for (int i = 0; i < track->length; i++) {
        track->samples[i] *= factor;
    }
}

void track_limit(Track *track, int start, double ceiling) {
    const double attack = 1.0 / track_samples_in(LIMIT_ATTACK_MS);
    const double release = 1.0 / track_samples_in(LIMIT_RELEASE_MS);
    g_autofree double *gains = g_new(double, (gsize)track->length + 1);
    gains[track->length] = 1;
    for (int i = track->length - 1; i >= 0; i--) {
        const double size = i < start ? 0 : fabs(track->samples[i]);
        gains[i] = MIN(size > ceiling ? ceiling / size : 1, gains[i + 1] + attack);
    }
    double gain = 1;
    for (int i = 0; i < track->length; i++) {
        gain = MIN(gains[i], gain + release);
        track->samples[i] *= gain;
    }
}

double track_peak(const Track *track, int start) {
    double peak = 0;
    for (int i = start; i < track->length; i++) {
        peak = MAX(peak, fabs(track->samples[i]));
    }
    return peak;
}

double track_loudness(const Track *track) {
    const int window = track_samples_in(LOUDNESS_WINDOW_MS);
    g_autofree double *energy = g_new(double, (gsize)track->length + 1);
    Filter ear = flat_filter(LOUDNESS_CUTOFF_HZ);
    double most = 0;
    energy[0] = 0;
    for (int i = 1; i <= track->length; i++) {
        const double heard = filter_step(&ear, FILTER_HIGHPASS, track->samples[i - 1]);
        energy[i] = energy[i - 1] + heard * heard;
        most = MAX(most, energy[i] - energy[MAX(0, i - window)]);
    }
    return sqrt(most / window);
}

uint8_t track_ticks(const Track *track) {
    return (uint8_t)((track->length * CLIP_TICK_HZ + CLIP_RATE_HZ - 1) / CLIP_RATE_HZ);
}
