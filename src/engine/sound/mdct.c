#include "engine/sound/mdct.h"

#include "engine/util.h"

// The errors of packing would otherwise start and stop with a click.
#define FADE_IN_SAMPLES 4
#define FADE_OUT_SAMPLES 32

typedef struct {
    int32_t re, im;
} Complex;

// Turns `z` clockwise, by up to a right angle.
static inline Complex rotate(const uint16_t *sines, Complex z, int angle) {
    const int64_t sine = sines[angle];
    const int64_t cosine = sines[MDCT_RIGHT_ANGLE - angle];
    return (Complex){(int32_t)((z.re * cosine + z.im * sine) >> MDCT_SINE_BITS),
                     (int32_t)((z.im * cosine - z.re * sine) >> MDCT_SINE_BITS)};
}

static inline void butterfly(Complex *low, Complex *high, Complex turned) {
    const Complex z = *low;
    *low = (Complex){z.re + turned.re, z.im + turned.im};
    *high = (Complex){z.re - turned.re, z.im - turned.im};
}

// A fast Fourier transform, of points whose indices have had their bits reversed.
static void fourier(const uint16_t *sines, Complex *z, int count) {
    for (Complex *at = z; at < z + count; at += 2) {
        butterfly(at, at + 1, at[1]);
    }
    for (int quarter = 1; quarter < count / 2; quarter *= 2) {
        for (int i = 0, angle = 0; i < quarter; i++, angle += MDCT_RIGHT_ANGLE / quarter) {
            for (Complex *at = z + i; at < z + count; at += 4 * quarter) {
                const Complex last = rotate(sines, at[3 * quarter], angle);
                butterfly(at, at + 2 * quarter, rotate(sines, at[2 * quarter], angle));
                butterfly(at + quarter, at + 3 * quarter, (Complex){last.im, -last.re});
            }
        }
    }
}

void mdct_transform(const uint16_t *sines, int32_t *values, int size) {
    Complex *z = (Complex *)values;
    const int count = size / 2;
    const int unit = MDCT_LONGEST / size;
    for (int i = 0, j = count - 1; i < j; i++, j--) {
        const Complex low = {z[i].re, z[j].im};
        z[j] = rotate(sines, (Complex){z[j].re, z[i].im}, (4 * j + 1) * unit);
        z[i] = rotate(sines, low, (4 * i + 1) * unit);
    }
    for (int i = 1, reversed = 0; i < count; i++) {
        reversed ^= count - (count / 2 >> __builtin_ctz((unsigned)i));
        if (i < reversed) {
            const Complex swapped = z[i];
            z[i] = z[reversed];
            z[reversed] = swapped;
        }
    }
    fourier(sines, z, count);
    for (int i = 0, j = count - 1; i < j; i++, j--) {
        const Complex low = rotate(sines, z[i], 4 * i * unit);
        const Complex high = rotate(sines, z[j], 4 * j * unit);
        z[i] = (Complex){low.re, -high.im};
        z[j] = (Complex){high.re, -low.im};
    }
}

void mdct_begin(Mdct *mdct, const uint16_t *sines, int16_t *samples, int length) {
    mdct->sines = sines;
    mdct->samples = samples;
    mdct->length = length;
    mdct->position = mdct->last_size = 0;
}

// Writes what is finished: from the middle of the last block to `end` in this one.
static void write_samples(Mdct *mdct, int end) {
    int16_t *samples = mdct->samples + mdct->position;
    for (int i = -mdct->last_size / 2; i < int_min(end, mdct->length - mdct->position); i++) {
        const int nearest =
            (MDCT_BLOCK(mdct)[i] + (1 << MDCT_FRACTION_BITS) / 2) >> MDCT_FRACTION_BITS;
        samples[i] = (int16_t)int_clamp(nearest, INT16_MIN, INT16_MAX);
    }
}

void mdct_add(Mdct *mdct, int size) {
    int32_t *block = MDCT_BLOCK(mdct);
    mdct_transform(mdct->sines, block, size);

    // Neighbours fade into each other over the length of the shorter, so no seam is heard.
    const int overlap = int_min(size, mdct->last_size);
    const int unit = MDCT_LONGEST / int_max(overlap, 1);
    for (int i = 0; i < overlap / 2; i++) {
        const Complex pair =
            rotate(mdct->sines, (Complex){block[-1 - i], block[i]}, (overlap - 1 - 2 * i) * unit);
        block[-1 - i] = pair.re;
        block[i] = pair.im;
    }
    write_samples(mdct, size / 2);
    bytes_copy(block - size / 2, block + size / 2, (size_t)size / 2 * sizeof *block);
    mdct->position += size;
    mdct->last_size = size;
}

void mdct_end(Mdct *mdct) {
    write_samples(mdct, 0);
    for (int i = 0; i < int_min(FADE_OUT_SAMPLES, mdct->length); i++) {
        int16_t *first = &mdct->samples[i];
        int16_t *last = &mdct->samples[mdct->length - 1 - i];
        *first = (int16_t)(*first * int_min(i, FADE_IN_SAMPLES) / FADE_IN_SAMPLES);
        *last = (int16_t)(*last * i / FADE_OUT_SAMPLES);
    }
}
