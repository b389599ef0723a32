#include "cart/trace.h"

#include "core/digits.h"
#include "core/hash.h"
#include "ffi/zx.h"

#define BOTH_STICKS (1 << 10 | 1 << 11)
#define LINE_CAPACITY 448

// Each region runs up to the next, so a field that is added anywhere is covered.
static const struct {
    const char *name;
    size_t start;
} regions[] = {
    {"app", 0},
    {"game", offsetof(App, game)},
    {"players", offsetof(App, game.players)},
    {"things", offsetof(App, game.things)},
    {"store", offsetof(App, game.store)},
    {"plan", offsetof(App, game.plan)},
    {"marks", offsetof(App, game.marks)},
    {"events", offsetof(App, game.events)},
    {"terrain", offsetof(App, game.terrain)},
};

// Text that does not fit is dropped.
typedef struct {
    uint32_t length;
    char text[LINE_CAPACITY];
} Line;

static void put_text(Line *line, const char *text) {
    while (*text && line->length < LINE_CAPACITY) {
        line->text[line->length++] = *text++;
    }
}

static void put_number(Line *line, const char *label, uint32_t value, uint32_t base) {
    put_text(line, label);
    put_text(line, digits_of(value, base, base == 16 ? 8 : 1).chars);
}

static void put_hash(Line *line, const char *name, const uint8_t *bytes, size_t size) {
    const size_t whole = size - size % sizeof(uint64_t);
    uint32_t hash = hash_words(bytes, whole);
    for (size_t at = whole; at < size; at++) {
        hash = hash_mix(hash, bytes[at]);
    }
    put_text(line, " ");
    put_text(line, name);
    put_number(line, "=", hash, 16);
}

// Written in hex, it reads as the first four bytes of the console's pad.
static uint32_t pad_word(Pad pad) {
    return (uint32_t)__builtin_bswap16(pad.buttons) << 16 | (uint32_t)(uint8_t)pad.stick_x << 8 |
           (uint8_t)pad.stick_y;
}

// The mask of local players goes no further than the stack, which is wiped.
static void put_inputs(Line *line, const App *app, const uint32_t *pads) {
    put_number(line, " local=", zx_local_player_mask(), 10);
    for (int i = 0; i < app->player_count; i++) {
        put_number(line, i == 0 ? " pads=" : ",", pads[i], 16);
    }
}

static void keep_in_journal(Trace *trace, const uint32_t *pads, uint32_t player_count) {
    const uint32_t run_words = 1 + player_count;
    uint32_t *end = &trace->journal[trace->journal_words];
    bool same = trace->journal_words > 0;
    for (uint32_t i = 0; same && i < player_count; i++) {
        same = (end - player_count)[i] == pads[i];
    }
    if (same) {
        ++*(end - run_words);
    } else if (trace->journal_words + run_words > TRACE_JOURNAL_WORDS) {
        trace->journal_full = true;
    } else {
        end[0] = 1;
        bytes_copy(&end[1], pads, player_count * sizeof *pads);
        trace->journal_words += run_words;
    }
}

static void log_journal(const Trace *trace, const App *app) {
    uint32_t until = trace->logged_until;
    for (uint32_t at = 0; at < trace->journal_words; at += 1U + app->player_count) {
        Line line = {0};
        put_number(&line, "trace tick=", until + 1, 10);
        until += trace->journal[at];
        put_number(&line, " until=", until, 10);
        put_inputs(&line, app, &trace->journal[at + 1]);
        zx_log(line.text, line.length);
    }
}

static size_t region_size(size_t start) {
    size_t end = sizeof(App);
    for (int i = 0; i < COUNT_OF(regions); i++) {
        end = regions[i].start > start && regions[i].start < end ? regions[i].start : end;
    }
    return end - start;
}

static void log_tick(const App *app, const uint32_t *pads, const TraceRegion *others) {
    Line line = {0};
    put_number(&line, "trace tick=", app->tick, 10);
    put_inputs(&line, app, pads);
    for (int i = 0; i < COUNT_OF(regions); i++) {
        const size_t start = regions[i].start;
        put_hash(&line, regions[i].name, (const uint8_t *)app + start, region_size(start));
    }
    for (; others->name; others++) {
        put_hash(&line, others->name, others->data, others->size);
    }
    zx_log(line.text, line.length);
}

static bool is_on(const Trace *trace, const App *app) {
    return trace->forced || app->tracing;
}

// Not inlined, so that its line is not on the stack while the game steps.
__attribute__((noinline)) void trace_step(Trace *trace, const App *app, const Pad pads[MAX_PLAYERS],
                                          const TraceRegion *others) {
    uint32_t words[MAX_PLAYERS] = {0};
    for (int i = 0; i < app->player_count; i++) {
        words[i] = pad_word(pads[i]);
        trace->forced |= (pads[i].buttons & BOTH_STICKS) == BOTH_STICKS;
    }
    if (is_on(trace, app)) {
        log_journal(trace, app);
        log_tick(app, words, others);
        trace->journal_words = 0;
        trace->journal_full = false;
        trace->logged_until = app->tick;
    } else if (!trace->journal_full) {
        keep_in_journal(trace, words, app->player_count);
    }
}

__attribute__((noinline)) void trace_frame(const Trace *trace, const App *app) {
    if (is_on(trace, app)) {
        Line line = {0};
        put_number(&line, "trace drawn=", app->tick, 10);
        zx_log(line.text, line.length);
    }
}
