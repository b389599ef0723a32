#include "tests/support/testing.h"
#include "tools/sounds/exact.h"
#include "tools/sounds/synth.h"

#include <math.h>

#define ONE(value)                                                                                 \
    {                                                                                              \
        .count = 1, .at = { value }                                                                \
    }

static Track *play(Layer layer, Note note) {
    Track *track = g_new0(Track, 1);
    note.gain = 0.2;
    synth_play(track, &(Recipe){.layer_count = 1, .layers = {layer}}, note);
    return track;
}

static int rising_crossings(const Track *track) {
    int count = 0;
    for (int i = 1; i < track->length; i++) {
        count += track->samples[i - 1] < 0 && track->samples[i] >= 0;
    }
    return count;
}

TEST(exact_functions_agree_with_the_c_library) {
    for (int step = -2000; step <= 2000; step++) {
        const double x = step / 97.0;
        assert_true(fabs(exact_sin(x) - sin(2 * G_PI * x)) < 1e-6);
        assert_true(fabs(exact_exp2(x) / exp2(x) - 1) < 1e-6);
        assert_true(fabs(exact_log2(exp2(x)) - x) < 1e-6);
    }
}

TEST(every_wave_plays_its_pitch_at_one_strength) {
    for (Wave wave = 0; wave < WAVE_NOISE; wave++) {
        for (int semitones = -12; semitones <= 24; semitones += 7) {
            const Layer layer = {.wave = wave, .hz = ONE(440), .ms = ONE(2000), .release = ONE(2)};
            g_autofree Track *track = play(layer, (Note){.semitones = semitones});
            assert_true(fabs(rising_crossings(track) - 880 * exp2(semitones / 12.0)) <= 2);
            assert_true(fabs(track_loudness(track) - 0.2) < 0.01);
            assert_true(track->samples[0] == 0 && track->samples[track->length - 1] == 0);
        }
    }
}

TEST(a_sweep_glides_by_equal_intervals) {
    const Layer layer = {.hz = {.count = 2, .at = {200, 800}}, .ms = ONE(1000)};
    g_autofree Track *track = play(layer, (Note){0});
    assert_true(fabs(rising_crossings(track) - 600 / log(4)) <= 2);
}

TEST(decay_is_a_half_life) {
    const Layer layer = {.hz = ONE(1000), .ms = ONE(1000), .decay = ONE(100)};
    g_autofree Track *track = play(layer, (Note){0});
    const double ratio = track_peak(track, track_samples_in(300)) / track_peak(track, 0);
    assert_true(fabs(ratio - 0.125) < 0.005);
}

TEST(the_limiter_holds_a_peak_down_and_leaves_the_rest_alone) {
    const Layer layer = {.hz = ONE(300), .ms = ONE(1000), .decay = ONE(100)};
    g_autofree Track *original = play(layer, (Note){0});
    g_autofree Track *limited = g_memdup2(original, sizeof *original);
    const int start = track_samples_in(50);
    track_limit(limited, start, 0.1);
    assert_true(track_peak(original, start) > 0.15);
    assert_true(fabs(track_peak(limited, start) - 0.1) < 1e-9);
    assert_true(track_peak(limited, 0) == track_peak(original, 0));
    const int later = track_samples_in(200);
    assert_true(track_peak(limited, later) == track_peak(original, later));
}

static double response(FilterKind kind, double hz) {
    Filter filter = {0};
    filter_tune(&filter, 1000, FILTER_FLAT_Q);
    double energy = 0;
    for (int i = 0; i < CLIP_RATE_HZ; i++) {
        energy += pow(filter_step(&filter, kind, sin(2 * G_PI * hz * i / CLIP_RATE_HZ)), 2);
    }
    return 10 * log10(2 * energy / CLIP_RATE_HZ);
}

TEST(filters_are_3_db_down_at_the_cutoff_and_fall_12_an_octave) {
    assert_true(fabs(response(FILTER_LOWPASS, 1000) + 3) < 0.1);
    assert_true(fabs(response(FILTER_HIGHPASS, 1000) + 3) < 0.1);
    assert_true(fabs(response(FILTER_HIGHPASS, 250) + 24) < 0.5);
    assert_true(response(FILTER_LOWPASS, 4000) < -24);
    assert_true(response(FILTER_BANDPASS, 1000) > response(FILTER_BANDPASS, 250) + 6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exact_functions_agree_with_the_c_library),
        cmocka_unit_test(every_wave_plays_its_pitch_at_one_strength),
        cmocka_unit_test(a_sweep_glides_by_equal_intervals),
        cmocka_unit_test(decay_is_a_half_life),
        cmocka_unit_test(the_limiter_holds_a_peak_down_and_leaves_the_rest_alone),
        cmocka_unit_test(filters_are_3_db_down_at_the_cutoff_and_fall_12_an_octave),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
