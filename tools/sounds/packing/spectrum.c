#include "tools/sounds/packing/spectrum.h"

#include "tools/sounds/exact.h"

#include <math.h>

#define SINE_ONE (1 << MDCT_SINE_BITS)

// Parts of a unit: as many as leave the transform of a full-scale block within 32 bits.
#define INPUT_FRACTION 16

// What it costs to state a block's size and scale, and to guess its weights less well.
#define BITS_PER_BLOCK 8

typedef struct {
    const double *samples;
    int count;
    double step;
} Source;

const uint16_t *spectrum_sines(void) {
    static MdctSines sines;
    if (!sines[MDCT_RIGHT_ANGLE]) {
        for (int i = 0; i <= MDCT_RIGHT_ANGLE; i++) {
            sines[i] = (uint16_t)floor(exact_sin(0.25 * i / MDCT_RIGHT_ANGLE) * SINE_ONE + 0.5);
        }
    }
    return sines;
}

static double sample_at(const Source *source, int index) {
    return index < source->count ? source->samples[index] : 0;
}

// A sample, with its mirror image across the block's edge folded in if it is within the overlap.
static double folded(double sample, double mirrored, int from_edge, int overlap) {
    const uint16_t *sines = spectrum_sines();
    const int angle = (overlap - 1 - 2 * from_edge) * (MDCT_LONGEST / overlap);
    return (sample * sines[MDCT_RIGHT_ANGLE - angle] + mirrored * sines[angle]) / SINE_ONE;
}

// `before` and `after` are the sizes of its neighbours, or 0 where it has none.
static void analyse(const Source *source, Block block, int before, int after, double *values) {
    const int size = block_size(&block);
    const int end = block.start + size;
    for (int i = 0; i < size; i++) {
        values[i] = sample_at(source, block.start + i);
    }
    for (int i = 0; i < MIN(before, size) / 2; i++) {
        values[i] = folded(values[i], sample_at(source, block.start - 1 - i), i, MIN(before, size));
    }
    for (int i = 0; i < MIN(after, size) / 2; i++) {
        double *value = &values[size - 1 - i];
        *value = folded(*value, -sample_at(source, end + i), i, MIN(after, size));
    }
    int32_t whole[MDCT_LONGEST];
    for (int i = 0; i < size; i++) {
        whole[i] = (int32_t)(values[i] * INPUT_FRACTION);
    }
    mdct_transform(spectrum_sines(), whole, size);
    const double scale = sqrt(2.0 / size) / INPUT_FRACTION;
    for (int i = 0; i < size; i++) {
        values[i] = whole[i] * scale;
    }
}

static double estimate_bits(const Source *source, Block block) {
    const int size = block_size(&block);
    double values[MDCT_LONGEST];
    analyse(source, block, block.start ? size : 0, size, values);
    double bits = BITS_PER_BLOCK;
    for (int i = 0; i < size; i += CLIP_BAND_SIZE) {
        double product = 1;
        for (int j = i; j < i + CLIP_BAND_SIZE; j++) {
            const double steps = values[j] / source->step;
            product *= 1 + 4 * steps * steps;
        }
        bits += exact_log2(product) / 2;
    }
    return bits;
}

// Appends the block, or its halves if they are cheaper, and returns their cost.
// NOLINTNEXTLINE(misc-no-recursion): CLIP_MOST_HALVINGS deep
static double choose_blocks(const Source *source, Block block, GArray *blocks) {
    if (block.start >= source->count) {
        return 0;
    }
    const double whole_bits = estimate_bits(source, block);
    if (block.halvings < CLIP_MOST_HALVINGS) {
        const guint before = blocks->len;
        Block half = {.start = block.start, .halvings = block.halvings + 1};
        double split_bits = choose_blocks(source, half, blocks);
        half.start += block_size(&half);
        split_bits += choose_blocks(source, half, blocks);
        if (split_bits < whole_bits) {
            return split_bits;
        }
        g_array_set_size(blocks, before);
    }
    g_array_append_val(blocks, block);
    return whole_bits;
}

Spectrum spectrum_of(const double *samples, int count, double step) {
    const Source source = {.samples = samples, .count = count, .step = step};
    Spectrum spectrum = {
        .blocks = g_array_new(false, false, sizeof(Block)),
        .values = g_new(double, (gsize)count + MDCT_LONGEST),
    };
    for (int start = 0; start < count; start += MDCT_LONGEST) {
        choose_blocks(&source, (Block){.start = start}, spectrum.blocks);
    }
    for (guint i = 0; i < spectrum.blocks->len; i++) {
        const Block *block = spectrum_block(&spectrum, i);
        const int before = i > 0 ? block_size(block - 1) : 0;
        const int after = i + 1 < spectrum.blocks->len ? block_size(block + 1) : 0;
        analyse(&source, *block, before, after, &spectrum.values[block->start]);
        spectrum.length += block_size(block);
    }
    return spectrum;
}

void spectrum_free(Spectrum *spectrum) {
    g_array_unref(spectrum->blocks);
    g_free(spectrum->values);
}
