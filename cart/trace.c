#include "cart/trace.h"

// Each region runs up to the next, so a field that is added anywhere is covered. The names are part
// of the log's format.
static const struct {
    const char *name;
    size_t start;
} app_regions[] = {
    {.name = "app", .start = 0},
    {.name = "game", .start = offsetof(App, game)},
    {.name = "players", .start = offsetof(App, game.players)},
    {.name = "things", .start = offsetof(App, game.things)},
    {.name = "store", .start = offsetof(App, game.store)},
    {.name = "plan", .start = offsetof(App, game.plan)},
    {.name = "marks", .start = offsetof(App, game.changed_tiles)},
    {.name = "events", .start = offsetof(App, game.events)},
    {.name = "terrain", .start = offsetof(App, game.terrain)},
};

static size_t region_size(size_t start) {
    size_t end = sizeof(App);
    for (int i = 0; i < COUNT_OF(app_regions); i++) {
        if (app_regions[i].start > start && app_regions[i].start < end) {
            end = app_regions[i].start;
        }
    }
    return end - start;
}

NO_INLINE static void log_state(const TraceTick *now, const App *app, const TraceRegion *others) {
    TraceRegion regions[COUNT_OF(app_regions) + TRACE_MAX_OTHERS + 1] = {0};
    TraceRegion *next = regions;
    for (int i = 0; i < COUNT_OF(app_regions); i++) {
        const size_t start = app_regions[i].start;
        *next++ =
            (TraceRegion){app_regions[i].name, (const uint8_t *)app + start, region_size(start)};
    }
    for (int i = 0; i < TRACE_MAX_OTHERS && others[i].name; i++) {
        *next++ = others[i];
    }
    trace_log_state(now, regions);
}

// Not inlined, so that its variables are not on the stack while the game steps.
NO_INLINE void trace_step(Trace *trace, const App *app, const Pad pads[MAX_PLAYERS],
                          const TraceRegion *others) {
    TraceTick now = {.tick = app->tick, .player_count = app->player_count, .wanted = app->tracing};
    for (int i = 0; i < app->player_count; i++) {
        now.pads[i] = trace_pad(pads[i].buttons, pads[i].stick_x, pads[i].stick_y);
    }
    if (trace_record(trace, &now)) {
        log_state(&now, app, others);
    }
}

void trace_frame(const Trace *trace, const App *app) {
    trace_log_frame(trace, app->tick, app->tracing);
}
