#include "tools/sounds/synth.h"

#include "tools/sounds/exact.h"

#include <math.h>

// Curves and filters are evaluated this often, in samples.
#define CONTROL_PERIOD 8
#define HIGHEST_CYCLES_PER_SAMPLE 0.49
#define RADIANS_PER_TURN 6.283185307179586
#define SCATTER_SEMITONES 9

// One sounding of a layer.
typedef struct {
    const Layer *layer;
    double semitones;
    uint32_t random;
    double phase, fm_phase, noise;
    double cycles_per_sample, width, fm_turns;
    Filter filters[FILTER_COUNT];
} Oscillator;

static double curve_at(const Numbers *curve, double progress, double fallback) {
    if (curve->count < 2) {
        return text_value(curve, fallback);
    }
    const double position = progress * (curve->count - 1);
    const int index = MIN((int)position, curve->count - 2);
    return curve->at[index] + (curve->at[index + 1] - curve->at[index]) * (position - index);
}

// Frequencies glide by equal intervals, as the ear hears them.
static double frequency_at(const Numbers *curve, double progress) {
    if (curve->count < 2) {
        return curve->at[0];
    }
    Numbers octaves = {.count = curve->count};
    for (int i = 0; i < curve->count; i++) {
        octaves.at[i] = exact_log2(curve->at[i]);
    }
    return exact_exp2(curve_at(&octaves, progress, 0));
}

static const Numbers *cutoff_of(const Layer *layer, FilterKind kind) {
    return kind == FILTER_LOWPASS    ? &layer->lowpass
           : kind == FILTER_BANDPASS ? &layer->bandpass
                                     : &layer->highpass;
}

static void follow_curves(Oscillator *oscillator, double ms, double progress) {
    const Layer *layer = oscillator->layer;
    const double bend = layer->bend.count
                            ? layer->bend.at[0] * exact_exp2(-ms / text_value(&layer->bend_ms, 20))
                            : 0;
    const double vibrato = curve_at(&layer->vibrato, progress, 0) *
                           exact_sin(ms / 1000 * text_value(&layer->vibrato_hz, 6));
    const double hz = frequency_at(&layer->hz, progress) *
                      exact_exp2((oscillator->semitones + bend + vibrato) / 12);
    oscillator->cycles_per_sample = MIN(hz / CLIP_RATE_HZ, HIGHEST_CYCLES_PER_SAMPLE);
    oscillator->width = curve_at(&layer->width, progress, 0.5);
    oscillator->fm_turns = curve_at(&layer->fm, progress, 0) / RADIANS_PER_TURN;
    for (FilterKind kind = 0; kind < FILTER_COUNT; kind++) {
        const Numbers *cutoff = cutoff_of(layer, kind);
        const double q = kind == FILTER_HIGHPASS ? FILTER_FLAT_Q : text_value(&layer->q, 0.8);
        if (cutoff->count) {
            filter_tune(&oscillator->filters[kind], frequency_at(cutoff, progress), q);
        }
    }
}

// A sawtooth with its edge rounded over two samples, which keeps aliases quiet.
static double smooth_saw(double phase, double step) {
    const double at = phase - floor(phase);
    const double after_edge = MAX(0, 1 - at / step);
    const double before_edge = MAX(0, 1 - (1 - at) / step);
    return 2 * at - 1 + after_edge * after_edge - before_edge * before_edge;
}

static double next_wave_sample(Oscillator *oscillator) {
    const Layer *layer = oscillator->layer;
    const double step = oscillator->cycles_per_sample;
    const double phase =
        oscillator->phase +
        (layer->fm.count ? oscillator->fm_turns * exact_sin(oscillator->fm_phase) : 0);
    const bool wraps = floor(oscillator->phase + step) > floor(oscillator->phase);
    oscillator->phase += step;
    oscillator->fm_phase += step * text_value(&layer->fm_ratio, 1);

    switch (layer->wave) {
    case WAVE_SINE:
        return exact_sin(phase);
    case WAVE_TRIANGLE:
        return 4 * fabs(phase + 0.75 - floor(phase + 0.75) - 0.5) - 1;
    case WAVE_SAW:
        return smooth_saw(phase + 0.5, step);
    case WAVE_PULSE:
        return smooth_saw(phase, step) - smooth_saw(phase + oscillator->width, step);
    default:
        // Pitched noise holds each value for a cycle, which is what makes it crunch.
        if (wraps || !layer->hz.count) {
            oscillator->noise = exact_random(&oscillator->random);
        }
        return oscillator->noise;
    }
}

// Fills `samples` with the filtered wave and returns its RMS.
static double render_wave(Oscillator *oscillator, double *samples, int count) {
    double energy = 0;
    for (int i = 0; i < count; i++) {
        if (i % CONTROL_PERIOD == 0) {
            follow_curves(oscillator, i * 1000.0 / CLIP_RATE_HZ, (double)i / count);
        }
        samples[i] = next_wave_sample(oscillator);
        for (FilterKind kind = 0; kind < FILTER_COUNT; kind++) {
            if (cutoff_of(oscillator->layer, kind)->count) {
                samples[i] = filter_step(&oscillator->filters[kind], kind, samples[i]);
            }
        }
        energy += samples[i] * samples[i];
    }
    return sqrt(energy / count);
}

static double release_ms(const Layer *layer) {
    return text_value(&layer->release, text_value(&layer->ms, 80) / 4);
}

static double ease(double fraction) {
    return fraction >= 1 ? 1 : fraction * fraction * (3 - 2 * fraction);
}

// The envelope starts and ends at zero whatever the settings, so no layer clicks.
static void shape(const Layer *layer, double *samples, int count, double gain) {
    const double attack = track_samples_in(text_value(&layer->attack, 1.5));
    const double release = track_samples_in(release_ms(layer));
    const double sustain = text_value(&layer->sustain, 0);
    const double tremolo = text_value(&layer->tremolo, 0) / 2;
    const double tremolo_step = text_value(&layer->tremolo_hz, 6) / CLIP_RATE_HZ;
    const double decay_step =
        layer->decay.count ? exact_exp2(-1.0 / track_samples_in(layer->decay.at[0])) : 1;
    double decayed = 1;
    for (int i = 0; i < count; i++) {
        const double edges = ease(i / attack) * ease((count - 1 - i) / release);
        const double body = sustain + (1 - sustain) * decayed;
        const double wobble =
            tremolo > 0 ? 1 - tremolo + tremolo * exact_sin(i * tremolo_step + 0.25) : 1;
        samples[i] *= gain * curve_at(&layer->gain, (double)i / count, 1) * edges * body * wobble;
        if (i >= attack) {
            decayed *= decay_step;
        }
    }
}

static void strike(Track *track, const Layer *layer, Note note) {
    const int count = track_samples_in(text_value(&layer->ms, note.held_ms + release_ms(layer)));
    g_autofree double *samples = g_new(double, (gsize)count);
    Oscillator oscillator = {.layer = layer, .semitones = note.semitones, .random = note.seed};

    // Every wave is brought to one strength, so `gain` means the same under any filter.
    const double strength = MAX(render_wave(&oscillator, samples, count), DBL_EPSILON);
    const double drive = text_value(&layer->drive, 0);
    for (int i = 0; i < count; i++) {
        const double sample = samples[i] / strength;
        samples[i] = sample * (1 + drive) / (1 + drive * fabs(sample));
    }
    shape(layer, samples, count, note.gain);
    track_add(track, track_samples_in(note.start_ms), samples, count);
}

static void play_layer(Track *track, const Layer *layer, Note note) {
    const double every = text_value(&layer->every, 50);
    const double scatter = text_value(&layer->scatter, 0);
    uint32_t random = note.seed;
    note.start_ms += text_value(&layer->at, 0);
    for (int i = 0; i < (int)text_value(&layer->repeat, 1); i++) {
        Note scattered = note;
        scattered.start_ms += scatter * every * fabs(exact_random(&random));
        scattered.semitones += scatter * SCATTER_SEMITONES * exact_random(&random);
        scattered.seed = random * 31;
        strike(track, layer, scattered);
        note.start_ms += every;
        note.semitones += text_value(&layer->rise, 0);
        note.gain *= text_value(&layer->fade, 1);
    }
}

void synth_play(Track *track, const Recipe *recipe, Note note) {
    for (int i = 0; i < recipe->layer_count; i++) {
        note.seed = note.seed * 101 + 1;
        play_layer(track, &recipe->layers[i], note);
    }
}
