#include "tools/sounds/packing/pack.h"

#include "tools/sounds/exact.h"

#include <math.h>

// A value rounds up only from this far below the next weight: smaller weights take fewer bits.
#define ROUND_UP 0.4

// A band is left silent unless its weights would keep this much energy, in squared steps.
#define FAINTEST_BAND 2

// A block that is 4 dB quieter than the clip gets steps that are 1 dB finer, so tails survive.
#define STEP_FOLLOWS_LEVEL 0.25
#define QUIETEST_BLOCK_DB (-30)

#define DB_PER_BIT 6

// The steps to try, in doublings of the clip's RMS, and how often to halve that span. A finer
// one could make a weight too large to write.
#define FINEST_STEP (-6)
#define COARSEST_STEP 2
#define SEARCH_ROUNDS 7

// Blocks are chosen before the step is known. It tends to be this many times the noise asked for.
#define LIKELY_STEP 6

static double energy_of(const double *values, int count) {
    double energy = 0;
    for (int i = 0; i < count; i++) {
        energy += values[i] * values[i];
    }
    return energy;
}

// Each block's step, as a multiple of the clip's.
static double *relative_steps(const Spectrum *spectrum, double rms) {
    double *steps = g_new(double, spectrum->blocks->len);
    for (guint i = 0; i < spectrum->blocks->len; i++) {
        const Block *block = spectrum_block(spectrum, i);
        const double energy = energy_of(&spectrum->values[block->start], block_size(block));
        const double level = sqrt(energy / block_size(block)) / rms;
        const double limited = MAX(level, exact_from_decibels(QUIETEST_BLOCK_DB));
        steps[i] = exact_exp2(exact_log2(limited) * STEP_FOLLOWS_LEVEL);
    }
    return steps;
}

// Rounds a band's values to weights, and returns the energy of the error.
static double round_band(const double *values, int *weights, double step) {
    const double energy = energy_of(values, CLIP_BAND_SIZE);
    double kept = 0;
    double error = 0;
    for (int i = 0; i < CLIP_BAND_SIZE && energy >= FAINTEST_BAND * step * step; i++) {
        const double steps = fabs(values[i]) / step;
        const int weight = (int)(steps + ROUND_UP);
        const double miss = steps - weight;
        weights[i] = values[i] < 0 ? -weight : weight;
        kept += weight ? steps * steps : 0;
        error += miss * miss;
    }
    if (kept < FAINTEST_BAND) {
        bytes_fill(weights, 0, CLIP_BAND_SIZE * sizeof *weights);
        return energy;
    }
    return error * step * step;
}

// Fills in the scales and weights, and returns the energy of the error.
static double round_clip(Packed *clip, const double *relative, double overall_step) {
    double error = 0;
    for (guint i = 0; i < clip->spectrum.blocks->len; i++) {
        const Block *block = spectrum_block(&clip->spectrum, i);
        const int size = block_size(block);
        const double amplitude_per_value = sqrt(2.0 / size) * (1 << MDCT_FRACTION_BITS);
        const double wanted = overall_step * relative[i] * amplitude_per_value;
        clip->scales[i] = MAX(0, (int)(4 * exact_log2(wanted / clip_step(0))));
        const double step = clip_step(clip->scales[i]) / amplitude_per_value;
        for (int at = block->start; at < block->start + size; at += CLIP_BAND_SIZE) {
            error += round_band(&clip->spectrum.values[at], &clip->weights[at], step);
        }
    }
    return error;
}

// Roughly: a weight that is not 0 takes its digits, and three bits for its sign and its place.
static double bits_per_sample(const Packed *clip) {
    int bits = 0;
    for (int i = 0; i < clip->spectrum.length; i++) {
        if (clip->weights[i]) {
            bits += (int)g_bit_storage((gulong)int_abs(clip->weights[i])) + 3;
        }
    }
    return (double)bits / clip->spectrum.length;
}

// Rounds the clip with the coarsest step that is good enough.
static void round_to_quality(Packed *clip, double rms, double quality) {
    g_autofree double *relative = relative_steps(&clip->spectrum, rms);
    double fine = FINEST_STEP;
    double coarse = COARSEST_STEP;
    for (int round = 0; round < SEARCH_ROUNDS; round++) {
        const double middle = (fine + coarse) / 2;
        const double noise =
            sqrt(round_clip(clip, relative, rms * exact_exp2(middle)) / clip->count);
        if (noise * exact_from_decibels(quality - DB_PER_BIT * bits_per_sample(clip)) <= rms) {
            fine = middle;
        } else {
            coarse = middle;
        }
    }
    round_clip(clip, relative, rms * exact_exp2(fine));
}

static void unpack(Packed *clip) {
    Mdct mdct;
    mdct_begin(&mdct, spectrum_sines(), clip->unpacked, clip->count);
    for (guint i = 0; i < clip->spectrum.blocks->len; i++) {
        const Block *block = spectrum_block(&clip->spectrum, i);
        for (int j = 0; j < block_size(block); j++) {
            MDCT_BLOCK(&mdct)[j] = clip->weights[block->start + j] * clip_step(clip->scales[i]);
        }
        mdct_add(&mdct, block_size(block));
    }
    mdct_end(&mdct);
}

Packed pack_clip(const double *samples, int count, double quality) {
    g_autofree double *scaled = g_new(double, (gsize)count);
    for (int i = 0; i < count; i++) {
        scaled[i] = CLAMP(samples[i], -1, 1) * PACK_FULL_SCALE;
    }
    // Never quite zero, so that silence can be divided by.
    const double rms = sqrt((energy_of(scaled, count) + 1) / MAX(count, 1));
    Packed clip = {
        .count = count,
        .spectrum = spectrum_of(scaled, count, LIKELY_STEP * rms / exact_from_decibels(quality)),
        .unpacked = g_new(int16_t, (gsize)count),
    };
    clip.scales = g_new(int, clip.spectrum.blocks->len);
    clip.weights = g_new0(int, (gsize)clip.spectrum.length);
    if (count > 0) {
        round_to_quality(&clip, rms, quality);
        unpack(&clip);
    }
    return clip;
}

void pack_free(Packed *clip) {
    spectrum_free(&clip->spectrum);
    g_free(clip->scales);
    g_free(clip->weights);
    g_free(clip->unpacked);
}
