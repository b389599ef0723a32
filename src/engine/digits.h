// Numbers as text, which a freestanding build has no library for.
#pragma once

#include "engine/util.h"

typedef struct {
    char chars[sizeof "4294967295"]; // ends with a zero
} Digits;

// `base` is 10 or 16, and `least`, from 1 to 10, is made up with leading zeros.
static inline Digits digits_of(uint32_t number, uint32_t base, int least) {
    int count = 0;
    for (uint32_t rest = number; rest > 0 || count < least; rest /= base) {
        count++;
    }
    Digits digits = {0};
    for (; count > 0; number /= base) {
        digits.chars[--count] = "0123456789abcdef"[number % base];
    }
    return digits;
}
