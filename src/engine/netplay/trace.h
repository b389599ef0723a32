// The trace: each tick's inputs and a hash of each region of the state, in the console's log. From
// two peers' logs, `tools/zx diff` finds where a desync began. docs/lab.md gives the format.
//
// To say which peer is wrong, `diff` replays the session from power-on. So while tracing is off the
// inputs go into a journal, which is logged when it comes on. Any player can turn it on, until
// power-off, by clicking both sticks.
//
//     #include "engine/netplay/trace.h"
//
//     static Trace trace;
//     static uint32_t tick, score;
//
//     void end_update(uint16_t buttons) {
//         const TraceTick now = {.tick = ++tick, .player_count = 1,
//                                .pads = {trace_pad(buttons, 0, 0)}};
//         if (trace_record(&trace, &now)) {
//             trace_log_state(&now, (TraceRegion[]){{"score", &score, sizeof score}, {0}});
//         }
//     }
#pragma once

#include "engine/config.h"
#include "engine/util.h"

// A call of the console's log costs more than a tick does, so one carries many changes of input.
#define TRACE_JOURNAL_BYTES 384

// Part of the state. Starts all zero.
typedef struct {
    // The finished runs of equal ticks, as text. When it is full it starts again: online it is
    // logged first, and offline, where there is no peer to differ from, it is dropped.
    char journal[TRACE_JOURNAL_BYTES];
    uint32_t journal_length;
    uint32_t journal_after; // it starts on the tick after this
    uint32_t run_ticks;     // for how long `run_pads` have been held
    uint32_t run_pads[MAX_PLAYERS];
    bool forced; // someone has clicked both sticks
    uint8_t unused[3];
} Trace;

// The first four bytes of the console's pad: its buttons, and the left stick from -127 to 127.
static inline uint32_t trace_pad(uint16_t buttons, int8_t stick_x, int8_t stick_y) {
    return buttons | (uint32_t)(uint8_t)stick_x << 16 | (uint32_t)(uint8_t)stick_y << 24;
}

typedef struct {
    uint32_t tick; // 1 during the first update()
    int player_count;
    uint32_t pads[MAX_PLAYERS];
    bool wanted; // the game has a switch of its own for tracing, and it is on
    uint8_t unused[3];
} TraceTick;

// A part of the state, with no padding in it. A NULL name ends a list.
typedef struct {
    const char *name;
    const void *data;
    size_t size;
} TraceRegion;

// Call it last in every update(). If it returns true, tracing is on: call trace_log_state().
bool trace_record(Trace *trace, const TraceTick *now);

// The line has room for about twenty regions with short names.
void trace_log_state(const TraceTick *now, const TraceRegion *regions);

// Call it in render(). It logs the tick that is drawn, which reveals a host that loses ticks.
void trace_log_frame(const Trace *trace, uint32_t tick, bool wanted);
