// Which regions of Plummet's state the trace hashes. engine/netplay/trace.h says what it is for.
#pragma once

#include "engine/netplay/trace.h"
#include "game/app/app.h"

#define TRACE_MAX_OTHERS 4

// Call it last in update(), with the pads that the tick was given. `others` lists the state that is
// outside the app.
void trace_step(Trace *trace, const App *app, const Pad pads[MAX_PLAYERS],
                const TraceRegion *others);

// Call it in render().
void trace_frame(const Trace *trace, const App *app);
