// The trace: each tick's inputs and a hash of each region of the state, in the
// console's log, for `tools/zx diff`. docs/lab.md gives the format.
//
// To say which peer is wrong, `diff` replays the session from power-on. So while
// tracing is off the inputs go into a journal, which is logged when it comes on.
#pragma once

#include "app/app.h"

// About 170 changes of input for two players: the way to the switch, not a whole run.
#define TRACE_JOURNAL_WORDS 512

// Starts all zero.
typedef struct {
    // Runs of equal ticks: a count, then a word for each player's pad. When it is
    // full, later ticks are lost, and `diff` can compare but no longer replay.
    uint32_t journal[TRACE_JOURNAL_WORDS];
    uint32_t journal_words;
    uint32_t logged_until; // the journal starts on the tick after this
    bool journal_full;
    bool forced; // someone has clicked both sticks, which turns tracing on until power-off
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
