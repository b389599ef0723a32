// The trace: each tick's inputs and a hash of each region of the state, in the
// console's log, for `tools/zx diff`. docs/lab.md gives the format.
//
// To say which peer is wrong, `diff` replays the session from power-on. So while
// tracing is off the inputs go into a journal, which is logged when it comes on.
#pragma once

#include "game/app/app.h"

// A call of the console's log costs more than a tick does, so one carries many changes of input.
#define TRACE_JOURNAL_BYTES 384

// Starts all zero.
typedef struct {
    // The finished runs of equal ticks, as text. When it is full it starts again: online it is
    // logged first, and offline, where there is no peer to differ from, it is dropped.
    char journal[TRACE_JOURNAL_BYTES];
    uint32_t journal_length;
    uint32_t journal_after; // it starts on the tick after this
    uint32_t run_ticks;     // for how long `run_pads` have been held
    Pad run_pads[MAX_PLAYERS];
    bool forced; // someone has clicked both sticks, which turns tracing on until power-off
    uint8_t unused[3];
} Trace;

// State outside the app that the trace should cover too. A NULL name ends a list.
typedef struct {
    const char *name;
    const void *data;
    size_t size;
} TraceRegion;

// Call it last in update(), with the pads that the tick was given.
void trace_step(Trace *trace, const App *app, const Pad pads[MAX_PLAYERS],
                const TraceRegion *others);

// Call it in render(). A host that loses ticks shows by drawing no later a tick than before.
void trace_frame(const Trace *trace, const App *app);
