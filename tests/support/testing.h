// cmocka, with the headers that it expects to follow.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

// Declares a test.
#define TEST(name) static void name(__attribute__((unused)) void **state)
