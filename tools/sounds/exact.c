#include "tools/sounds/exact.h"

#include <math.h>

#define TAU 6.283185307179586
#define LN_2 0.6931471805599453
#define DECIBELS_PER_DOUBLING 6.020599913279624

double exact_sin(double turns) {
    // Folded to within a quarter turn of zero, where the Taylor series is short.
    const double shifted = turns + 0.75;
    const double x = (fabs(shifted - floor(shifted) - 0.5) - 0.25) * TAU;
    const double square = x * x;
    double sum = -1.0 / 39916800;
    sum = sum * square + 1.0 / 362880;
    sum = sum * square - 1.0 / 5040;
    sum = sum * square + 1.0 / 120;
    sum = sum * square - 1.0 / 6;
    return (sum * square + 1) * x;
}

double exact_exp2(double x) {
    const double whole = floor(x + 0.5);
    const double rest = (x - whole) * LN_2;
    double sum = 1.0 / 720;
    sum = sum * rest + 1.0 / 120;
    sum = sum * rest + 1.0 / 24;
    sum = sum * rest + 1.0 / 6;
    sum = sum * rest + 1.0 / 2;
    sum = (sum * rest + 1) * rest + 1;
    return whole == 0 ? sum : ldexp(sum, (int)whole);
}

double exact_log2(double x) {
    int exponent = 0;
    const double fraction = frexp(x, &exponent);
    const double ratio = (fraction - 1) / (fraction + 1);
    double sum = 0;
    for (int term = 13; term > 0; term -= 2) {
        sum = sum * ratio * ratio + 1.0 / term;
    }
    return exponent + 2 * ratio * sum / LN_2;
}

double exact_from_decibels(double decibels) {
    return exact_exp2(decibels / DECIBELS_PER_DOUBLING);
}

double exact_to_decibels(double ratio) {
    return exact_log2(ratio) * DECIBELS_PER_DOUBLING;
}

double exact_random(uint32_t *state) {
    // A counter through a mixing function, so that nearby seeds sound unrelated.
    uint32_t bits = *state += 0x9e3779b9U;
    bits = (bits ^ bits >> 16) * 0x85ebca6bU;
    bits = (bits ^ bits >> 13) * 0xc2b2ae35U;
    return (bits ^ bits >> 16) / 2147483648.0 - 1;
}
