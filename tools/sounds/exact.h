// Mathematics that gives the same bits everywhere. C libraries round sin() and
// pow() differently, and one different sample would make a different cart.
// These use only operations that IEEE 754 defines exactly, and are good to
// about one part in a million. The tool must be built with -ffp-contract=off.
#pragma once

#include <float.h>
#include <stdint.h>

_Static_assert(FLT_EVAL_METHOD == 0, "excess precision would change the samples");

// The sine of an angle in whole turns.
double exact_sin(double turns);
double exact_exp2(double x);
// `x` must be above zero.
double exact_log2(double x);

double exact_from_decibels(double decibels);
double exact_to_decibels(double ratio);

// The next number of a seeded sequence, from -1 to 1.
double exact_random(uint32_t *state);
