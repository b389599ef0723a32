// Packs sounds of any kind with the compiler's code, and loads them with the engine's.
// The loader is compiled here, so that it can read the test's own bank in place of the game's.
#define rom_read read_own_bank
#include "engine/sound/bank.c" // NOLINT(bugprone-suspicious-include)

#include "tests/support/testing.h"
#include "tools/sounds/compiled.h"
#include "tools/sounds/exact.h"

#include <glib/gstdio.h>
#include <math.h>
#include <stdlib.h>

typedef double (*Wave)(int index);

typedef struct {
    double bits_per_sample, ratio_db;
} Result;

static GBytes *rom;
static int16_t loaded[CLIP_MAX_SAMPLES + CLIP_PAD_SAMPLES];
static int loaded_count;

void rom_read(RomBank bank, uint32_t offset, void *destination, uint32_t size) {
    assert_int_equal(bank, ROM_SOUNDS);
    assert_true(offset + size <= g_bytes_get_size(rom));
    bytes_copy(destination, (const uint8_t *)g_bytes_get_data(rom, NULL) + offset, size);
}

uint32_t zx_load_sound(const void *samples, uint32_t bytes) {
    bytes_copy(loaded, samples, bytes);
    loaded_count = (int)bytes / 2 - CLIP_PAD_SAMPLES;
    return 1;
}

static void load(Compiled *bank) {
    g_autofree char *folder = g_dir_make_tmp("plummet-packing-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, "sounds.bin", NULL);
    g_autofree char *header = g_build_filename(folder, "sounds.h", NULL);
    g_autofree char *clips = g_build_filename(folder, "clips.h", NULL);
    compiled_write(bank, folder);
    char *bytes = NULL;
    gsize size = 0;
    assert_true(g_file_get_contents(path, &bytes, &size, NULL));
    assert_int_equal(g_remove(path) | g_remove(header) | g_remove(clips) | g_rmdir(folder), 0);

    rom = g_bytes_new_take(bytes, size);
    g_autofree void *scratch = g_malloc(SCRATCH_BYTES); // so that the sanitizer sees its end
    bank_load(scratch);
    g_bytes_unref(rom);
}

// Fails unless the engine loads exactly what the compiler said that it would.
static Result round_trip(Wave wave, int count, double quality) {
    g_autofree Track *track = g_new0(Track, 1);
    for (track->length = 0; track->length < count; track->length++) {
        track->samples[track->length] = wave(track->length);
    }
    Compiled bank = compiled_new(NULL, quality);
    Packed clip = pack_clip(track->samples, count, quality);
    compiled_add_clip(&bank, "clip", track, &clip, &bank.effects_loss);
    load(&bank);

    assert_int_equal(loaded_count, count);
    double signal = DBL_EPSILON;
    double noise = DBL_EPSILON;
    for (int i = 0; i < count + CLIP_PAD_SAMPLES; i++) {
        assert_true(loaded[i] == (i < count ? track->samples[i] * PACK_FULL_SCALE : 0));
        if (i < count) {
            signal += pow(wave(i), 2);
            noise += pow(wave(i) - loaded[i] / PACK_FULL_SCALE, 2);
        }
    }
    const Result result = {8.0 * bank.effects_loss.bytes / MAX(count, 1),
                           10 * log10(signal / noise)};
    compiled_free(&bank);
    return result;
}

static double silence(int index) {
    (void)index;
    return 0;
}

static double full_level(int index) {
    (void)index;
    return 1;
}

static double full_square(int index) {
    return index / 50 % 2 ? 1 : -1;
}

static double highest_tone(int index) {
    return index % 2 ? 1 : -1;
}

static double full_noise(int index) {
    return exact_random(&(uint32_t){(uint32_t)index * 7919});
}

static double faint_noise(int index) {
    return full_noise(index) / PACK_FULL_SCALE;
}

static double click(int index) {
    return index == 700;
}

static double chord(int index) {
    const double seconds = (double)index / CLIP_RATE_HZ;
    const double tones =
        exact_sin(220 * seconds) + exact_sin(277 * seconds) + exact_sin(1319 * seconds);
    return 0.2 * tones * MIN(1, seconds / 0.005) * exp2(-4 * seconds);
}

#define STRIKE 5800

static double late_strike(int index) {
    return index < STRIKE ? 0 : 0.5 * full_noise(index) * exp2((STRIKE - index) / 200.0);
}

TEST(any_sound_of_any_length_loads_as_the_compiler_expects) {
    const Wave waves[] = {silence,    full_level,  full_square, highest_tone,
                          full_noise, faint_noise, click,       chord};
    const int lengths[] = {0, 1, 63, MDCT_LONGEST, MDCT_LONGEST + 1, CLIP_MAX_SAMPLES};
    for (int i = 0; i < COUNT_OF(waves); i++) {
        for (int j = 0; j < COUNT_OF(lengths); j++) {
            const double low_db = round_trip(waves[i], lengths[j], PACK_LEAST_QUALITY).ratio_db;
            const double high_db = round_trip(waves[i], lengths[j], PACK_MOST_QUALITY).ratio_db;
            // Anything that overflowed would come out as more noise than signal.
            assert_true(low_db >= 0 && high_db >= 0);
        }
    }
}

TEST(tones_take_few_bits_and_lose_little) {
    const Result result = round_trip(chord, CLIP_MAX_SAMPLES, PACK_USUAL_QUALITY);
    assert_true(result.bits_per_sample < 0.4);
    assert_true(result.ratio_db > 32);
}

TEST(white_noise_takes_about_three_bits_a_sample) {
    const Result result = round_trip(full_noise, CLIP_MAX_SAMPLES, PACK_USUAL_QUALITY);
    assert_true(result.bits_per_sample < 3.2);
    assert_true(result.ratio_db > 14);
}

TEST(a_higher_quality_is_larger_and_loses_less) {
    Result last = {0};
    for (int quality = PACK_LEAST_QUALITY; quality <= PACK_MOST_QUALITY; quality += 10) {
        const Result result = round_trip(chord, CLIP_MAX_SAMPLES, quality);
        assert_true(result.bits_per_sample > last.bits_per_sample);
        assert_true(result.ratio_db > last.ratio_db + 4);
        last = result;
    }
}

TEST(an_attack_is_not_heard_more_than_6_ms_early) {
    round_trip(late_strike, CLIP_RATE_HZ / 2, PACK_USUAL_QUALITY);
    for (int i = 0; i < STRIKE - 6 * CLIP_RATE_HZ / 1000; i++) {
        assert_int_equal(loaded[i], 0);
    }
    assert_true(abs(loaded[STRIKE]) + abs(loaded[STRIKE + 1]) + abs(loaded[STRIKE + 2]) > 5000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_sound_of_any_length_loads_as_the_compiler_expects),
        cmocka_unit_test(tones_take_few_bits_and_lose_little),
        cmocka_unit_test(white_noise_takes_about_three_bits_a_sample),
        cmocka_unit_test(a_higher_quality_is_larger_and_loses_less),
        cmocka_unit_test(an_attack_is_not_heard_more_than_6_ms_early),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
