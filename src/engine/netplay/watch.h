// Shows a field of the state in the console's inspector (F4), where a replay script's `assert` can
// read it too. The console keeps the address, so this is for init() only, and changes no memory.
//
//     #include "engine/netplay/watch.h"
//
//     static uint32_t score;
//
//     void add_watches(void) {
//         WATCH("score", score);
//     }
#pragma once

#include "engine/util.h"
#include "ffi/zx.h"

// A string literal as the console takes it: two arguments, the text and its length.
#define WITH_LENGTH(literal) literal, sizeof(literal) - 1

// The field's own type chooses the call.
#define WATCH(name, field)                                                                         \
    _Generic((field),                                                                              \
        bool: zx_debug_watch_bool,                                                                 \
        uint8_t: zx_debug_watch_u8,                                                                \
        uint16_t: zx_debug_watch_u16,                                                              \
        int16_t: zx_debug_watch_i16,                                                               \
        uint32_t: zx_debug_watch_u32,                                                              \
        int32_t: zx_debug_watch_i32)(WITH_LENGTH(name), &(field))
