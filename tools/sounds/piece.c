#include "tools/sounds/piece.h"

#include "tools/sounds/exact.h"
#include "tools/sounds/synth.h"

#include <math.h>

#define DEFAULT_LEVEL_DB (-25)

// Leaves room for the errors of packing.
#define PEAK_MARGIN 0.97

// How the music's peak is shared between a bar and the end of the one before.
#define BODY_PEAK (0.56 * CLIP_MUSIC_PEAK / LEVEL_FULL)
#define TAIL_PEAK (0.44 * CLIP_MUSIC_PEAK / LEVEL_FULL)

// More than this would flatten the drums.
#define MOST_LIMITING_DB 5

// Moves the middle of each pair of steps later by `swing` of a step.
static double swung_ms(const Score *score, double bars) {
    const double pairs = text_value(&score->swing_pairs, 4);
    const double within = bars * pairs - floor(bars * pairs);
    const double delay = text_value(&score->swing, 0) * MIN(within, 1 - within) / pairs;
    return (bars + delay) * score->ticks.at[0] * 1000 / CLIP_TICK_HZ;
}

static void play_figure(Track *track, const Score *score, const Voice *voice,
                        const Figure *figure) {
    for (guint i = 0; i < figure->notes->len; i++) {
        const FigureNote *written = &g_array_index(figure->notes, FigureNote, i);
        const double start_ms = swung_ms(score, written->start);
        const Note note = {
            .start_ms = start_ms,
            .held_ms = swung_ms(score, written->start + written->length) - start_ms,
            .semitones = written->semitones + text_value(&voice->transpose, 0),
            .gain = written->gain * text_value(&voice->gain, 1),
            .seed = g_str_hash(voice->name) + i,
        };
        synth_play(track, voice->instrument, note);
    }
    if (track->overran) {
        text_fail(figure->place, "%s rings on past the %d ms that a bar's clip can hold",
                  voice->name, CLIP_MAX_SAMPLES * 1000 / CLIP_RATE_HZ);
    }
}

static Track *render_bar(const Score *score, const Bar *bar) {
    Track *mix = g_new0(Track, 1);
    g_autofree Track *send = g_new0(Track, 1);
    for (int i = 0; i < score->voice_count; i++) {
        if (bar->figures[i]) {
            g_autofree Track *part = g_new0(Track, 1);
            play_figure(part, score, &score->voices[i], bar->figures[i]);
            track_add(mix, 0, part->samples, part->length);
            track_scale(part, text_value(&score->voices[i].cave, 0));
            track_add(send, 0, part->samples, part->length);
        }
    }
    track_add_cave(mix, send, 1);
    track_finish(mix);
    return mix;
}

static bool bars_match(const Bar *a, const Bar *b) {
    for (int voice = 0; voice < SCORE_MAX_VOICES; voice++) {
        const Figure *left = a->figures[voice];
        const Figure *right = b->figures[voice];
        if ((left ? left->text : NULL) != (right ? right->text : NULL)) {
            return false;
        }
    }
    return true;
}

// The different bars of a piece, and which of them each bar is.
typedef struct {
    int count;
    Track *tracks[SCORE_MAX_BARS];
    int of_bar[SCORE_MAX_BARS];
} Phrases;

static void render_phrases(const Score *score, Phrases *phrases) {
    for (int bar = 0; bar < score->bar_count; bar++) {
        int first = 0;
        while (!bars_match(&score->bars[first], &score->bars[bar])) {
            first++;
        }
        if (first < bar) {
            phrases->of_bar[bar] = phrases->of_bar[first];
        } else {
            phrases->of_bar[bar] = phrases->count;
            phrases->tracks[phrases->count++] = render_bar(score, &score->bars[bar]);
        }
    }
}

static void set_level(const Score *score, Phrases *phrases) {
    double loudness = 0;
    for (int bar = 0; bar < score->bar_count; bar++) {
        loudness += track_loudness(phrases->tracks[phrases->of_bar[bar]]) / score->bar_count;
    }
    if (loudness == 0) {
        text_fail(score->place, "the piece is silent");
    }
    const double level = text_value(&score->level, DEFAULT_LEVEL_DB);
    for (int i = 0; i < phrases->count; i++) {
        track_scale(phrases->tracks[i], exact_from_decibels(level) / loudness);
    }
}

// Where bars overlap, either may be late, so their peaks are taken to coincide.
static int soonest_next_bar(const Score *score) {
    return ((int)score->ticks.at[0] - CLIP_LATE_TICKS) * CLIP_RATE_HZ / CLIP_TICK_HZ;
}

static void limit_bar(const Score *score, Track *track, double margin) {
    track_limit(track, 0, BODY_PEAK * margin);
    track_limit(track, soonest_next_bar(score), TAIL_PEAK * margin);
}

static void limit_peaks(const Score *score, Phrases *phrases) {
    double most_over = 0;
    for (int i = 0; i < phrases->count; i++) {
        Track *track = phrases->tracks[i];
        const double body_over = track_peak(track, 0) / BODY_PEAK;
        const double tail_over = track_peak(track, soonest_next_bar(score)) / TAIL_PEAK;
        most_over = MAX(most_over, MAX(body_over, tail_over) / PEAK_MARGIN);
        limit_bar(score, track, PEAK_MARGIN);
    }
    const double excess = exact_to_decibels(most_over) - MOST_LIMITING_DB;
    if (excess > 0) {
        text_fail(score->place, "the piece leaves no room for effects; use level=%g or lower",
                  floor((text_value(&score->level, DEFAULT_LEVEL_DB) - excess) * 2) / 2);
    }
}

static bool is_within_peaks(const Score *score, const Packed *clip) {
    const int tail = soonest_next_bar(score);
    for (int i = 0; i < clip->count; i++) {
        if (int_abs(clip->unpacked[i]) > (i < tail ? BODY_PEAK : TAIL_PEAK) * PACK_FULL_SCALE) {
            return false;
        }
    }
    return true;
}

// Packing can raise a peak by more than the margin, and then the bar is limited a little harder.
static Packed pack_bar(const Score *score, const Track *track, double quality) {
    g_autofree Track *limited = g_memdup2(track, sizeof *track);
    double margin = PEAK_MARGIN;
    Packed clip = pack_clip(limited->samples, limited->length, quality);
    while (!is_within_peaks(score, &clip)) {
        pack_free(&clip);
        margin *= PEAK_MARGIN;
        limit_bar(score, limited, margin);
        clip = pack_clip(limited->samples, limited->length, quality);
    }
    return clip;
}

// The piece once through, with the last bar's tail under the first bar.
static void audition(const Score *score, const Phrases *phrases, const Compiled *bank) {
    const int ticks = (int)score->ticks.at[0];
    const int length = score->bar_count * ticks * CLIP_RATE_HZ / CLIP_TICK_HZ;
    g_autofree double *samples = g_new0(double, (gsize)length);
    for (int bar = 0; bar < score->bar_count; bar++) {
        const Track *track = phrases->tracks[phrases->of_bar[bar]];
        const int start = bar * ticks * CLIP_RATE_HZ / CLIP_TICK_HZ;
        for (int i = 0; i < track->length; i++) {
            samples[(start + i) % length] += track->samples[i];
        }
    }
    g_autofree char *name = g_strconcat("music-", score->name, NULL);
    compiled_audition(bank, name, samples, length);
}

void piece_render(const Score *score, Compiled *bank) {
    Phrases phrases = {0};
    render_phrases(score, &phrases);
    set_level(score, &phrases);
    limit_peaks(score, &phrases);

    uint16_t clips[SCORE_MAX_BARS];
    uint16_t bars[SCORE_MAX_BARS];
    PieceDef piece = {
        .bar_count = (uint16_t)score->bar_count,
        .bar_ticks = (uint8_t)score->ticks.at[0],
    };
    for (int i = 0; i < phrases.count; i++) {
        Packed packed = pack_bar(score, phrases.tracks[i], bank->quality);
        clips[i] =
            compiled_add_clip(bank, score->name, phrases.tracks[i], &packed, &bank->music_loss);
        piece.last_ticks = MAX(piece.last_ticks, track_ticks(phrases.tracks[i]));
    }
    for (int bar = 0; bar < score->bar_count; bar++) {
        bars[bar] = clips[phrases.of_bar[bar]];
    }
    compiled_add_piece(bank, score->name, &piece, bars);
    audition(score, &phrases, bank);
    for (int i = 0; i < phrases.count; i++) {
        g_free(phrases.tracks[i]);
    }
}
