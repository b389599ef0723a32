// cmocka, with the headers that it expects to follow.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include <cmocka.h>

// Declares a test.
#define TEST(name) static void name(__attribute__((unused)) void **state)

// A count that the environment may raise, for a longer run than the usual one.
static inline long testing_number(const char *variable, long usual) {
    const char *text = getenv(variable);
    char *end = NULL;
    const long number = text ? strtol(text, &end, 10) : usual;
    if (text && (end == text || *end || number < 0)) {
        fail_msg("%s must be a whole number, not '%s'", variable, text);
    }
    return number;
}
