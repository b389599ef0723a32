#include "tools/sounds/pack.h"

#include <math.h>
#include <stdlib.h>

#define CODE_BIAS (1 << (CLIP_CODE_BITS - 1))
#define FULL_SCALE 32768.0

// Returns the squared error of coding `samples` in `mode`.
static int64_t encode(const int32_t *samples, ClipHistory history, uint8_t mode, ClipBlock *block) {
    const int32_t step = clip_step(mode);
    int64_t error = 0;
    uint32_t bits = 0;
    int bit_count = 0;
    uint8_t *next = block->codes;
    block->mode = mode;
    for (int i = 0; i < CLIP_BLOCK_SAMPLES; i++) {
        const int32_t miss = samples[i] - clip_predict(&history, mode);
        const int32_t nearest = (miss + (miss < 0 ? -step : step) / 2) / step;
        const int32_t code = CLAMP(nearest, -CODE_BIAS, CODE_BIAS - 1);
        const int64_t difference = clip_advance(&history, mode, code) - samples[i];
        error += difference * difference;
        bits |= (uint32_t)(code + CODE_BIAS) << bit_count;
        bit_count += CLIP_CODE_BITS;
        if (bit_count >= 8) {
            *next++ = (uint8_t)bits;
            bits >>= 8;
            bit_count -= 8;
        }
    }
    return error;
}

// The predictor whose worst guess is best, at the finest scale that spans that guess.
static uint8_t choose_mode(const int32_t *samples, ClipHistory start) {
    uint8_t mode = 0;
    int32_t least = INT32_MAX;
    for (uint8_t predictor = 0; predictor < CLIP_PREDICTORS; predictor++) {
        ClipHistory history = start;
        int32_t worst = 0;
        for (int i = 0; i < CLIP_BLOCK_SAMPLES; i++) {
            const int32_t miss = abs(samples[i] - clip_predict(&history, predictor));
            worst = MAX(worst, miss);
            history = (ClipHistory){.last = samples[i], .before_last = history.last};
        }
        if (worst < least) {
            least = worst;
            mode = predictor;
        }
    }
    while (mode / CLIP_PREDICTORS < CLIP_SCALES - 1 && clip_step(mode) * CODE_BIAS < least) {
        mode += CLIP_PREDICTORS;
    }
    return mode;
}

// Rounding feeds back into the guesses, so the next scale up is sometimes closer.
static ClipBlock best_block(const int32_t *samples, ClipHistory history) {
    const uint8_t mode = choose_mode(samples, history);
    ClipBlock fine;
    ClipBlock coarse;
    const int64_t fine_error = encode(samples, history, mode, &fine);
    const int64_t coarse_error = encode(samples, history, mode + CLIP_PREDICTORS, &coarse);
    return fine_error <= coarse_error ? fine : coarse;
}

void pack_clip(Track *track, GByteArray *rom) {
    const int blocks = (track->length + CLIP_BLOCK_SAMPLES - 1) / CLIP_BLOCK_SAMPLES;
    g_byte_array_append(rom, (uint8_t[]){(uint8_t)blocks, (uint8_t)(blocks >> 8)}, 2);
    track->length = blocks * CLIP_BLOCK_SAMPLES;

    ClipHistory history = {0};
    for (int start = 0; start < track->length; start += CLIP_BLOCK_SAMPLES) {
        int32_t wanted[CLIP_BLOCK_SAMPLES];
        for (int i = 0; i < CLIP_BLOCK_SAMPLES; i++) {
            wanted[i] = (int32_t)floor(track->samples[start + i] * FULL_SCALE + 0.5);
        }
        const ClipBlock block = best_block(wanted, history);
        g_byte_array_append(rom, (const uint8_t *)&block, sizeof block);

        int16_t decoded[CLIP_BLOCK_SAMPLES];
        clip_decode(&block, &history, decoded);
        for (int i = 0; i < CLIP_BLOCK_SAMPLES; i++) {
            track->samples[start + i] = decoded[i] / FULL_SCALE;
        }
    }
}
