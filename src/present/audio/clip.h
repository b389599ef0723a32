// A clip is one sound as the console sees it: a take of an effect or a bar of
// music. This is what the sound compiler (tools/sounds) and the cart agree on.
//
// The ROM holds the clips in handle order, each a little-endian 16-bit block
// count and then its blocks. A block stores how far each sample is from a
// guess made from the two before it, in 39% of the space of plain samples.
// Then come the EffectDefs, the PieceDefs and the handle of every bar.
#pragma once

#include "ffi/rom.h"
#include "ffi/zx.h"

#include <stdint.h>

#define CLIP_RATE_HZ ZX_SAMPLE_RATE
#define CLIP_TICK_HZ 60

// A rollback restarts a sound that began within it, so a playhead can be this
// far behind the tick count.
#define CLIP_LATE_TICKS 8

// Silence added on loading. If the console's audio thread finishes a clip
// before its main thread does, it plays the end again; with this margin the
// cart has stopped the channel first.
#define CLIP_PAD_SAMPLES ((CLIP_LATE_TICKS + 2) * CLIP_RATE_HZ / CLIP_TICK_HZ)

#define CLIP_BLOCK_SAMPLES 32
#define CLIP_MAX_BLOCKS ((SCRATCH_BYTES / 2 - CLIP_PAD_SAMPLES) / CLIP_BLOCK_SAMPLES)
#define CLIP_MAX_SAMPLES (CLIP_MAX_BLOCKS * CLIP_BLOCK_SAMPLES)
#define CLIP_CODE_BITS 6
#define CLIP_PREDICTORS 8
#define CLIP_SCALES 22

// Levels are in 256ths of full scale.
#define LEVEL_FULL 256

// No moment of any piece is louder, even where a bar overlaps the last one's tail.
#define CLIP_MUSIC_PEAK 112

typedef struct {
    uint8_t mode;                                           // scale * CLIP_PREDICTORS + predictor
    uint8_t codes[CLIP_BLOCK_SAMPLES * CLIP_CODE_BITS / 8]; // lowest bit first
} ClipBlock;

// The last two samples decoded; zero at the start of a clip.
typedef struct {
    int32_t last, before_last;
} ClipHistory;

#define EFFECT_STAGES 8

typedef struct {
    uint16_t first_clip; // the handle of the first take; the others follow it
    uint8_t takes;
    uint8_t ticks;
    uint8_t peaks[EFFECT_STAGES]; // the highest level from each eighth of `ticks` onward
} EffectDef;

typedef struct {
    uint16_t first_bar; // in the list of all pieces' bars
    uint16_t bar_count;
    uint8_t bar_ticks;
    uint8_t last_ticks; // how long the longest bar sounds, with its tail: under two bars
} PieceDef;

// The guess at the next sample.
static inline int32_t clip_predict(const ClipHistory *history, uint8_t mode) {
    // In 64ths; they suit noise at one end and a deep bass note at the other.
    static const int8_t weights[CLIP_PREDICTORS][2] = {
        {0, 0}, {32, -24}, {60, 0}, {76, -48}, {92, -32}, {104, -54}, {118, -58}, {126, -63},
    };
    const int8_t *weight = weights[mode % CLIP_PREDICTORS];
    return (history->last * weight[0] + history->before_last * weight[1]) / 64;
}

// What one step of a code is worth: 1, 1, 2, 3, 4, 6, 8, 12 and so on.
static inline int32_t clip_step(uint8_t mode) {
    const int scale = mode / CLIP_PREDICTORS;
    return ((2 + scale % 2) << scale / 2) / 2;
}

// Decodes one sample from a signed code.
static inline int16_t clip_advance(ClipHistory *history, uint8_t mode, int32_t code) {
    const int32_t sum = clip_predict(history, mode) + code * clip_step(mode);
    history->before_last = history->last;
    history->last = sum < INT16_MIN ? INT16_MIN : sum > INT16_MAX ? INT16_MAX : sum;
    return (int16_t)history->last;
}

// Writes CLIP_BLOCK_SAMPLES samples.
static inline void clip_decode(const ClipBlock *block, ClipHistory *history, int16_t *samples) {
    const uint8_t *next = block->codes;
    uint32_t bits = 0;
    int bit_count = 0;
    for (int i = 0; i < CLIP_BLOCK_SAMPLES; i++) {
        if (bit_count < CLIP_CODE_BITS) {
            bits |= (uint32_t)*next++ << bit_count;
            bit_count += 8;
        }
        const int32_t biased = (int32_t)(bits % (1U << CLIP_CODE_BITS));
        samples[i] = clip_advance(history, block->mode, biased - (1 << (CLIP_CODE_BITS - 1)));
        bits >>= CLIP_CODE_BITS;
        bit_count -= CLIP_CODE_BITS;
    }
}
