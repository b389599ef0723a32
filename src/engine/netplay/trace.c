#include "engine/netplay/trace.h"

#include "engine/hash.h"
#include "engine/line.h"
#include "engine/netplay/local_players.h"

#define BOTH_STICKS (1U << 10 | 1U << 11) // the console's bits for clicking them
#define LINE_BYTES (sizeof "trace from=4294967295 local=15" + TRACE_JOURNAL_BYTES)
#define LONGEST_RUN_BYTES (sizeof " 4294967295" + MAX_PLAYERS * sizeof "00000000")

// Each is written lowest byte first, up to the last that is not zero.
static void add_pads(Line *line, const char *label, const uint32_t *pads, int count) {
    for (int i = 0; i < count; i++) {
        line_add(line, i == 0 ? label : ",");
        uint32_t rest = pads[i];
        do {
            line_add_hex(line, "", rest & 0xFF, 2);
            rest >>= 8;
        } while (rest != 0);
    }
}

// --- The journal ---

static bool continues_run(const Trace *trace, const TraceTick *now) {
    for (int i = 0; i < now->player_count; i++) {
        if (now->pads[i] != trace->run_pads[i]) {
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
// The mask of local players is kept only on the stack, which the cart must wipe.
NO_INLINE static void log_journal(const Trace *trace) {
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

static void keep_in_journal(Trace *trace, const TraceTick *now) {
    if (!continues_run(trace, now)) {
        end_run(trace, now->player_count);
        bytes_copy(trace->run_pads, now->pads, sizeof trace->run_pads);
    }
    trace->run_ticks++;
    if (trace->journal_length + LONGEST_RUN_BYTES > TRACE_JOURNAL_BYTES) {
        // Who is local decides only what is logged: the state changes alike on every peer.
        if (!players_are_all_local(now->player_count)) {
            log_journal(trace);
        }
        restart_journal(trace, now->tick - 1);
    }
}

// --- The trace ---

bool trace_record(Trace *trace, const TraceTick *now) {
    for (int i = 0; i < now->player_count; i++) {
        trace->forced |= (now->pads[i] & BOTH_STICKS) == BOTH_STICKS;
    }
    if (!trace->forced && !now->wanted) {
        keep_in_journal(trace, now);
        return false;
    }
    end_run(trace, now->player_count);
    if (trace->journal_length > 0) {
        log_journal(trace);
    }
    restart_journal(trace, now->tick);
    return true;
}

static uint32_t hash_region(const TraceRegion *region) {
    const uint8_t *bytes = region->data;
    const size_t whole = region->size - region->size % sizeof(uint64_t);
    uint32_t hash = hash_words(bytes, whole);
    for (size_t at = whole; at < region->size; at++) {
        hash = hash_mix(hash, bytes[at]);
    }
    return hash;
}

// Not inlined, so that its line is not on the stack while the game steps.
NO_INLINE void trace_log_state(const TraceTick *now, const TraceRegion *regions) {
    char text[LINE_BYTES];
    Line line = {.text = text, .capacity = sizeof text};
    line_add_decimal(&line, "trace tick=", now->tick);
    line_add_decimal(&line, " local=", zx_local_player_mask());
    add_pads(&line, " pads=", now->pads, now->player_count);
    for (; regions->name; regions++) {
        line_add(&line, " ");
        line_add(&line, regions->name);
        line_add_hex(&line, "=", hash_region(regions), 8);
    }
    zx_log(text, (uint32_t)line.length);
}

NO_INLINE void trace_log_frame(const Trace *trace, uint32_t tick, bool wanted) {
    if (trace->forced || wanted) {
        char text[sizeof "trace drawn=4294967295"];
        Line line = {.text = text, .capacity = sizeof text};
        line_add_decimal(&line, "trace drawn=", tick);
        zx_log(text, (uint32_t)line.length);
    }
}
