// What a listener would judge, measured on the samples that the cart loads.
#include "present/audio/cue.h"
#include "tests/present/audio/speakers.h"
#include "tests/support/testing.h"

#include <glib.h>
#include <math.h>

static double power_at(const Clip *clip, double hz) {
    const double twice_cosine = 2 * cos(2 * G_PI * hz / CLIP_RATE_HZ);
    double power = 0;
    for (int start = 0; start < clip->length; start += CLIP_RATE_HZ / 4) {
        double last = 0;
        double before = 0;
        for (int i = start; i < MIN(clip->length, start + CLIP_RATE_HZ / 4); i++) {
            const double next = clip->samples[i] + twice_cosine * last - before;
            before = last;
            last = next;
        }
        power += last * last + before * before - twice_cosine * last * before;
    }
    return power;
}

// From A3 to A5, with every note of the scale moved by `cents`.
static double power_on_scale(Piece piece, int cents) {
    const PieceDef def = bank_piece((int)piece);
    double power = 0;
    for (int bar = 0; bar < def.bar_count; bar += 3) {
        for (int semitones = -12; semitones <= 12; semitones++) {
            power +=
                power_at(&clips[bank_bar(&def, bar)], 440 * exp2((semitones + cents / 100.0) / 12));
        }
    }
    return power;
}

TEST(every_piece_is_in_tune) {
    for (Piece piece = 1; piece < PIECE_COUNT; piece++) {
        const double in_tune = power_on_scale(piece, 0);
        assert_true(in_tune > power_on_scale(piece, 10));
        assert_true(in_tune > power_on_scale(piece, -10));
        assert_true(in_tune > 4 * power_on_scale(piece, 50));
    }
}

TEST(every_piece_lasts_45_seconds_before_it_repeats) {
    for (Piece piece = 1; piece < PIECE_COUNT; piece++) {
        const PieceDef def = bank_piece((int)piece);
        for (int shift = 1; shift * def.bar_ticks < 45 * TICKS_PER_SECOND; shift++) {
            int differences = 0;
            for (int bar = 0; bar < def.bar_count; bar++) {
                differences += bank_bar(&def, bar) != bank_bar(&def, (bar + shift) % def.bar_count);
            }
            assert_true(differences > 0);
        }
    }
}

// Running totals of a clip's energy above about 1 kHz, where attacks and warnings are heard.
static double *treble_energy(const Clip *clip) {
    double *totals = g_new0(double, (gsize)clip->length + 1);
    double lows[2] = {0};
    for (int i = 0; i < clip->length; i++) {
        double sample = clip->samples[i];
        for (int pole = 0; pole < 2; pole++) {
            lows[pole] += (sample - lows[pole]) / 6;
            sample -= lows[pole];
        }
        totals[i + 1] = totals[i] + sample * sample;
    }
    return totals;
}

static double energy_between(const double *totals, const Clip *clip, int start, int end) {
    return totals[CLAMP(end, 0, clip->length)] - totals[CLAMP(start, 0, clip->length)];
}

#define SAMPLES_IN(ms) ((ms) * CLIP_RATE_HZ / 1000)

// How far after the beat, in milliseconds, the piece's sound most often leaps up.
static int strongest_attack_ms(Piece piece, int beats) {
    const PieceDef def = bank_piece((int)piece);
    const int beat_samples = def.bar_ticks * CLIP_RATE_HZ / CLIP_TICK_HZ / beats;
    const int beat_ms = beat_samples * 1000 / CLIP_RATE_HZ;
    const int window = SAMPLES_IN(12);
    g_autofree double *leaps = g_new0(double, (gsize)beat_ms);
    for (int bar = 0; bar < def.bar_count; bar++) {
        const Clip *clip = &clips[bank_bar(&def, bar)];
        g_autofree double *totals = treble_energy(clip);
        // Not the first beat: every clip starts from silence, in time or not.
        for (int beat = 1; beat < beats; beat++) {
            for (int ms = 0; ms < beat_ms; ms++) {
                const int at = beat * beat_samples + SAMPLES_IN(ms - beat_ms / 2);
                leaps[ms] += sqrt(energy_between(totals, clip, at, at + window)) -
                             sqrt(energy_between(totals, clip, at - window, at));
            }
        }
    }
    int strongest = 0;
    for (int ms = 0; ms < beat_ms; ms++) {
        strongest = leaps[ms] > leaps[strongest] ? ms : strongest;
    }
    return strongest - beat_ms / 2;
}

TEST(every_piece_is_on_its_beat) {
    const int beats[PIECE_COUNT] = {
        [PIECE_TITLE] = 3,     [PIECE_MINES] = 4,      [PIECE_GROTTOS] = 2,  [PIECE_GLACIER] = 4,
        [PIECE_CATACOMBS] = 4, [PIECE_TEMPLE] = 4,     [PIECE_FOUNDRY] = 4,  [PIECE_ABYSS] = 4,
        [PIECE_BOSS] = 4,      [PIECE_ENDING] = 3,     [PIECE_SINKHOLE] = 4, [PIECE_ARCHIVE] = 4,
        [PIECE_NEST] = 3,      [PIECE_HOMECOMING] = 4,
    };
    for (Piece piece = 1; piece < PIECE_COUNT; piece++) {
        assert_in_range(beats[piece], 2, 4);
        assert_true(ABS(strongest_attack_ms(piece, beats[piece])) <= 10);
    }
}

// Of its strongest tenth of a second.
static double treble_db(int handle) {
    const Clip *clip = &clips[handle];
    g_autofree double *totals = treble_energy(clip);
    double most = 0;
    for (int i = 0; i < clip->length; i += SAMPLES_IN(5)) {
        most = fmax(most, energy_between(totals, clip, i, i + SAMPLES_IN(100)));
    }
    return 10 * log10(most);
}

TEST(every_take_of_a_warning_stands_above_the_brightest_moment_of_any_music) {
    double music_db = 0;
    for (Piece piece = 1; piece < PIECE_COUNT; piece++) {
        const PieceDef def = bank_piece((int)piece);
        for (int bar = 0; bar < def.bar_count; bar++) {
            music_db = fmax(music_db, treble_db(bank_bar(&def, bar)));
        }
    }
    stage_reset();
    for (int kind = EVENT_FLUTTER; kind <= EVENT_ROAR; kind++) {
        const Cue cue = cue_for_event(&stage.app.game, &(Event){.kind = (uint8_t)kind});
        assert_int_equal(cue.priority, PRIORITY_WARNING);
        const EffectDef effect = bank_effect(cue.sound);
        for (int take = 0; take < effect.takes; take++) {
            assert_true(treble_db(effect.first_clip + take) > music_db + 3);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_piece_is_in_tune),
        cmocka_unit_test(every_piece_lasts_45_seconds_before_it_repeats),
        cmocka_unit_test(every_piece_is_on_its_beat),
        cmocka_unit_test(every_take_of_a_warning_stands_above_the_brightest_moment_of_any_music),
    };
    return cmocka_run_group_tests(tests, stage_load, NULL);
}
