// How clips are packed: what the sound compiler (tools/sounds) and bank.c agree on.
//
// The clips are one range-coded stream, in which a likely bit takes less room than an unlikely
// one. A clip is its length and then blocks of frequencies (mdct.h). A block is how often its size
// is halved, the change in its scale, and then its bands. A band is a bit that is 0 if it is
// silent, or else 1 and a signed whole number, a weight, for each of its frequencies.
#pragma once

#include "engine/sound/mdct.h"
#include "engine/util.h"

// The stream starts at this offset in the bank, and fills a whole number of reads.
#define CLIP_READ_BYTES 64
#define CLIP_STREAM_OFFSET (65 * CLIP_READ_BYTES)

#define CLIP_MOST_HALVINGS 4
#define CLIP_BAND_SIZE 16
#define CLIP_NUMBER_BITS 16
#define CLIP_CONTEXTS 20

// The chance that a bit is 0, which is learnt from the bits so far. Zero means one in two.
typedef int16_t ClipOdds;
#define CLIP_ODDS_BITS 15

// A number is its count of binary digits, in unary with these odds, then its other digits and sign.
typedef ClipOdds ClipNumberOdds[CLIP_NUMBER_BITS + 1];

typedef struct {
    ClipNumberOdds length, halvings, scale, weight[CLIP_CONTEXTS];
    ClipOdds band[CLIP_CONTEXTS];
} ClipModel;

// The size of the latest weight at each frequency, with a margin at both ends. A clip starts at 0.
#define CLIP_MARGIN (2 << CLIP_MOST_HALVINGS)
typedef uint8_t ClipHistory[CLIP_MARGIN + MDCT_LONGEST + CLIP_MARGIN];

static inline void clip_remember(uint8_t *at, int weight) {
    *at = (uint8_t)int_min(int_abs(weight), UINT8_MAX);
}

// The part of the coder's range that stands for a 0.
static inline uint32_t clip_split(uint32_t range, ClipOdds odds) {
    return (range >> CLIP_ODDS_BITS) * (uint32_t)(odds + (1 << CLIP_ODDS_BITS) / 2);
}

static inline void clip_learn(ClipOdds *odds, bool bit) {
    const int surest = (1 << CLIP_ODDS_BITS) / 2 - 128;
    *odds = (ClipOdds)(*odds + (((bit ? -surest : surest) - *odds + 32) >> 6));
}

// Sorts a sum of nearby weights into a context, two to each doubling.
static inline int clip_context(int sum) {
    const int extra_digits = 30 - __builtin_clz((unsigned)sum | 2);
    return int_min(2 * extra_digits + (sum >> extra_digits), CLIP_CONTEXTS - 1);
}

// A weight is likely to be as large as those just below it, and those around it a block ago.
static inline int clip_weight_context(const uint8_t *at, int stride) {
    return clip_context(3 * at[-stride] + 2 * at[-2 * stride] + 3 * at[0] + 2 * at[stride]);
}

static inline int clip_band_sum(const uint8_t *at, int stride) {
    int sum = 0;
    for (int i = 0; i < CLIP_BAND_SIZE; i++) {
        sum += at[i * stride];
    }
    return sum;
}

// A band is less likely to be silent if it was not a block ago, or if the one below it is not.
static inline int clip_band_context(int sum, bool below_sounds) {
    return 2 * int_min(clip_context(sum), CLIP_CONTEXTS / 2 - 1) + below_sounds;
}

// What a weight of 1 is worth at a scale: 4, 5, 6, 7, 8, 10, 12 and so on.
static inline int32_t clip_step(int scale) {
    return (4 + scale % 4) << scale / 4;
}
