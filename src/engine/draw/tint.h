// Colours that multiply a sprite's. A tint can only darken. Its alpha is a dither, which leaves
// out some pixels in each 16, because the console never blends.
//
//     canvas->tint = tint_dithered(tint_between(TINT(0xFF0000), TINT_WHITE, 1, 4), 8);
#pragma once

#include <stdint.h>

typedef uint32_t Tint; // 0xRRGGBBAA, linear

// The console takes colours as linear. This cubic is within 1 of the sRGB curve.
#define TINT_CHANNEL(c) (((c) * ((c) * ((c) * 78U + 44370U) + 203000U) + 8290687U) / 16581375U)

// An opaque tint from 0xRRGGBB as an image editor gives it.
#define TINT(srgb)                                                                                 \
    (TINT_CHANNEL((srgb) >> 16 & 255) << 24 | TINT_CHANNEL((srgb) >> 8 & 255) << 16 |              \
     TINT_CHANNEL((srgb) & 255) << 8 | 255)

#define TINT_WHITE TINT(0xFFFFFF)

#define DITHER_FULL 16

// The tint, covering only this many pixels in 16: from 1 to DITHER_FULL.
static inline Tint tint_dithered(Tint tint, int pixels) {
    return (tint & ~255U) | (uint32_t)(pixels * 16 - 1);
}

static inline int tint_coverage(Tint tint) {
    return (int)(tint & 255) / 16 + 1;
}

// `part` parts in `whole` of the way from one opaque tint to another.
static inline Tint tint_between(Tint from, Tint to, int part, int whole) {
    Tint mixed = 255;
    for (int shift = 8; shift < 32; shift += 8) {
        const int start = (int)(from >> shift & 255);
        const int end = (int)(to >> shift & 255);
        mixed |= (uint32_t)(start + (end - start) * part / whole) << shift;
    }
    return mixed;
}

// Twice the light of an opaque tint that has at most half in each channel.
static inline Tint tint_doubled(Tint tint) {
    return (tint & ~255U) * 2 | 255;
}
