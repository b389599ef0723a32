#include "cart/trace.h"

#include "engine/hash.h"
#include "engine/line.h"
#include "ffi/zx.h"

#define BOTH_STICKS (PAD_L3 | PAD_R3)
#define LINE_BYTES (sizeof "trace from=4294967295 local=15" + TRACE_JOURNAL_BYTES)
#define LONGEST_RUN_BYTES (sizeof " 4294967295" + MAX_PLAYERS * sizeof "00000000")

// Each region runs up to the next, so a field that is added anywhere is covered.
static const struct {
    const char *name;
    size_t start;
} regions[] = {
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
    for (int i = 0; i < COUNT_OF(regions); i++) {
        end = regions[i].start > start && regions[i].start < end ? regions[i].start : end;
    }
    return end - start;
}

static void add_hash(Line *line, const char *name, const uint8_t *bytes, size_t size) {
    const size_t whole = size - size % sizeof(uint64_t);
    uint32_t hash = hash_words(bytes, whole);
    for (size_t at = whole; at < size; at++) {
        hash = hash_mix(hash, bytes[at]);
    }
    line_add(line, " ");
    line_add(line, name);
    line_add_hex(line, "=", hash, 8);
}

// Each is the first bytes of the console's pad, up to the last that is not zero.
static void add_pads(Line *line, const char *label, const Pad *pads, int count) {
    for (int i = 0; i < count; i++) {
        const uint8_t bytes[] = {(uint8_t)pads[i].buttons, (uint8_t)(pads[i].buttons >> 8),
                                 (uint8_t)pads[i].stick_x, (uint8_t)pads[i].stick_y};
        int length = COUNT_OF(bytes);
        while (length > 1 && bytes[length - 1] == 0) {
            length--;
        }
        line_add(line, i == 0 ? label : ",");
        for (int at = 0; at < length; at++) {
            line_add_hex(line, "", bytes[at], 2);
        }
    }
}

// --- The journal ---

static bool continues_run(const Trace *trace, const Pad *pads, int count) {
    for (int i = 0; i < count; i++) {
        const Pad held = trace->run_pads[i];
        if (pads[i].buttons != held.buttons || pads[i].stick_x != held.stick_x ||
            pads[i].stick_y != held.stick_y) {
            return false;
        }
    }
    return true;
}

static void end_run(Trace *trace, int player_count) {
    if (trace->run_ticks > 0) {
        Line line = {.text = trace->journal,
                     .capacity = TRACE_JOURNAL_BYTES,
                     .length = trace->journal_length};
        line_add_decimal(&line, " ", trace->run_ticks);
        add_pads(&line, "x", trace->run_pads, player_count);
        trace->journal_length = (uint32_t)line.length;
        trace->run_ticks = 0;
    }
}

// A line says which ticks it covers, so one logged in a cancelled prediction is simply superseded.
// The mask of local players goes no further than the stack, which is wiped.
static void log_journal(const Trace *trace) {
    char text[LINE_BYTES];
    Line line = {.text = text, .capacity = sizeof text};
    line_add_decimal(&line, "trace from=", trace->journal_after + 1);
    line_add_decimal(&line, " local=", zx_local_player_mask());
    bytes_copy(&text[line.length], trace->journal, trace->journal_length);
    zx_log(text, (uint32_t)line.length + trace->journal_length);
}

static void restart_journal(Trace *trace, uint32_t after_tick) {
    trace->journal_length = 0;
    trace->journal_after = after_tick;
}

static void keep_in_journal(Trace *trace, const App *app, const Pad *pads) {
    if (!continues_run(trace, pads, app->player_count)) {
        end_run(trace, app->player_count);
        bytes_copy(trace->run_pads, pads, sizeof trace->run_pads);
    }
    trace->run_ticks++;
    if (trace->journal_length + LONGEST_RUN_BYTES > TRACE_JOURNAL_BYTES) {
        // Who is local decides only what is logged: the state changes alike on every peer.
        const uint32_t everyone = (1U << app->player_count) - 1;
        if ((zx_local_player_mask() & everyone) != everyone) {
            log_journal(trace);
        }
        restart_journal(trace, app->tick - 1);
    }
}

// --- The trace ---

static void log_tick(const App *app, const Pad *pads, const TraceRegion *others) {
    char text[LINE_BYTES];
    Line line = {.text = text, .capacity = sizeof text};
    line_add_decimal(&line, "trace tick=", app->tick);
    line_add_decimal(&line, " local=", zx_local_player_mask());
    add_pads(&line, " pads=", pads, app->player_count);
    for (int i = 0; i < COUNT_OF(regions); i++) {
        const size_t start = regions[i].start;
        add_hash(&line, regions[i].name, (const uint8_t *)app + start, region_size(start));
    }
    for (; others->name; others++) {
        add_hash(&line, others->name, others->data, others->size);
    }
    zx_log(text, (uint32_t)line.length);
}

static bool is_on(const Trace *trace, const App *app) {
    return trace->forced || app->tracing;
}

// Not inlined, so that its line is not on the stack while the game steps.
NO_INLINE void trace_step(Trace *trace, const App *app, const Pad pads[MAX_PLAYERS],
                          const TraceRegion *others) {
    for (int i = 0; i < app->player_count; i++) {
        trace->forced |= (pads[i].buttons & BOTH_STICKS) == BOTH_STICKS;
    }
    if (!is_on(trace, app)) {
        keep_in_journal(trace, app, pads);
        return;
    }
    end_run(trace, app->player_count);
    if (trace->journal_length > 0) {
        log_journal(trace);
    }
    restart_journal(trace, app->tick);
    log_tick(app, pads, others);
}

NO_INLINE void trace_frame(const Trace *trace, const App *app) {
    if (is_on(trace, app)) {
        char text[sizeof "trace drawn=4294967295"];
        Line line = {.text = text, .capacity = sizeof text};
        line_add_decimal(&line, "trace drawn=", app->tick);
        zx_log(text, (uint32_t)line.length);
    }
}
