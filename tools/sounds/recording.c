#include "tools/sounds/recording.h"

#include "tools/sounds/effect.h"
#include "tools/sounds/wav.h"

#include <math.h>

#define MOST_MUSIC_SECONDS 600
#define FADE_TICKS 4

// Where bars overlap, either may be late, so their peaks are taken to coincide. The rest is room
// for the errors of packing.
#define MUSIC_PEAK (0.9 * CLIP_MUSIC_PEAK / LEVEL_FULL / 2)

// An even number of ticks is a whole number of samples.
#define SAMPLES_IN(ticks) ((ticks) * CLIP_RATE_HZ / CLIP_TICK_HZ)

static void turn_down_to(GArray *samples, double ceiling) {
    double peak = ceiling;
    for (guint i = 0; i < samples->len; i++) {
        peak = MAX(peak, fabs(g_array_index(samples, double, i)));
    }
    for (guint i = 0; i < samples->len; i++) {
        g_array_index(samples, double, i) *= ceiling / peak;
    }
}

void recording_as_effect(const char *path, const char *name, Compiled *bank) {
    g_autoptr(GArray) samples = wav_read(
        path, CLIP_MAX_SAMPLES, "shorten it, or if it is music, put it in a folder named music");
    turn_down_to(samples, EFFECT_HIGHEST_PEAK);
    g_autofree Track *track = g_new0(Track, 1);
    track_add(track, 0, (const double *)samples->data, (int)samples->len);
    effect_add(name, &track, 1, bank);
}

static int bars_in(int samples, int bar_ticks) {
    return (samples + SAMPLES_IN(bar_ticks) - 1) / SAMPLES_IN(bar_ticks);
}

// Bars are all of one length, and the last is filled with silence. This leaves the least of that.
static int choose_bar_ticks(int samples) {
    const int longest =
        MIN(CLIP_MAX_SAMPLES * CLIP_TICK_HZ / CLIP_RATE_HZ, UINT8_MAX) / 2 * 2 - FADE_TICKS;
    int best = longest;
    for (int ticks = longest; ticks > MAX(longest / 3, FADE_TICKS + CLIP_LATE_TICKS); ticks -= 2) {
        if (bars_in(samples, ticks) * ticks < bars_in(samples, best) * best) {
            best = ticks;
        }
    }
    return best;
}

// The last bar's tail is the start of the piece.
static Track *cut_bar(const GArray *samples, const PieceDef *piece, int bar) {
    const int body = SAMPLES_IN(piece->bar_ticks);
    const int fade = SAMPLES_IN(FADE_TICKS);
    Track *track = g_new0(Track, 1);
    track->length = body + fade;
    for (int i = 0; i < track->length; i++) {
        const guint at = (guint)((bar * body + i) % (piece->bar_count * body));
        const double gain = MIN(1, (double)MIN(i, track->length - i) / fade);
        track->samples[i] = at < samples->len ? g_array_index(samples, double, at) * gain : 0;
    }
    return track;
}

void recording_as_piece(const char *path, const char *name, Compiled *bank) {
    g_autoptr(GArray) samples = wav_read(path, MOST_MUSIC_SECONDS * CLIP_RATE_HZ, "shorten it");
    turn_down_to(samples, MUSIC_PEAK);
    PieceDef piece = {.bar_ticks = (uint8_t)choose_bar_ticks((int)samples->len)};
    piece.bar_count = (uint16_t)bars_in((int)samples->len, piece.bar_ticks);
    piece.last_ticks = (uint8_t)(piece.bar_ticks + FADE_TICKS);
    const int body = SAMPLES_IN(piece.bar_ticks);
    const int length = piece.bar_count * body;
    g_autofree uint16_t *bars = g_new(uint16_t, piece.bar_count);
    g_autofree double *heard = g_new0(double, (gsize)length);
    for (int bar = 0; bar < piece.bar_count; bar++) {
        g_autofree Track *track = cut_bar(samples, &piece, bar);
        Packed packed = pack_clip(track->samples, track->length, bank->quality);
        bars[bar] = compiled_add_clip(bank, name, track, &packed, &bank->music_loss);
        for (int i = 0; i < track->length; i++) {
            heard[(bar * body + i) % length] += track->samples[i];
        }
    }
    compiled_add_piece(bank, name, &piece, bars);
    g_autofree char *file = g_strconcat("music-", name, NULL);
    compiled_audition(bank, file, heard, length);
}
