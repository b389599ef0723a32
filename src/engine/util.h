// The few helpers that a freestanding build has no library for.
//
//     #include "engine/util.h"
//
//     int slow_down(int speed, uint8_t *slide_ticks) {
//         return count_down(slide_ticks) ? 0 : int_approach(speed, 0, 4);
//     }
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

// Takes the brackets off a macro's argument: UNWRAP (a, b) is a, b.
#define UNWRAP(...) __VA_ARGS__

// These compile to single bulk-memory instructions, never to imports.
#define bytes_fill(destination, value, size) __builtin_memset(destination, value, size)
#define bytes_copy(destination, source, size) __builtin_memcpy(destination, source, size)
#define bytes_move(destination, source, size) __builtin_memmove(destination, source, size)
#define ZERO(object) bytes_fill(&(object), 0, sizeof(object))

// For a function with large variables, so that they are on the stack only while it runs.
#define NO_INLINE __attribute__((noinline))

// For a struct that is laid over the start of another. Without it, the compiler may assume that a
// write through one never changes the other.
#define MAY_ALIAS __attribute__((may_alias))

// States what must be true. With -DENGINE_CHECKS it traps if it is not; otherwise it is free.
#ifdef ENGINE_CHECKS
#define CHECK(condition) ((condition) ? (void)0 : __builtin_trap())
#else
#define CHECK(condition) ((void)0)
#endif

static inline int int_min(int a, int b) {
    return a < b ? a : b;
}

static inline int int_max(int a, int b) {
    return a > b ? a : b;
}

// `low` wins if the bounds cross.
static inline int int_clamp(int value, int low, int high) {
    return int_max(low, int_min(value, high));
}

static inline int int_abs(int value) {
    return value < 0 ? -value : value;
}

static inline int int_sign(int value) {
    return (value > 0) - (value < 0);
}

// Moves `value` toward `target` by at most `step`.
static inline int int_approach(int value, int target, int step) {
    return int_clamp(target, value - step, value + step);
}

// Runs a timer down to 0. Returns true on the tick that it gets there.
static inline bool count_down(uint8_t *timer) {
    return *timer > 0 && --*timer == 0;
}

// Runs a timer up, and stops it at its limit.
static inline void count_up(uint16_t *timer) {
    if (*timer < UINT16_MAX) {
        ++*timer;
    }
}

static inline void count_up_byte(uint8_t *timer) {
    if (*timer < UINT8_MAX) {
        ++*timer;
    }
}
