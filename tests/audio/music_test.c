#include "tests/audio/speakers.h"
#include "tests/support/testing.h"

#include <glib.h>
#include <math.h>

static const Channel *newest(void) {
    return &stage.speakers.channels[stage.speakers.last_started];
}

static void run(int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        stage_tick();
    }
}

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
static double power_on_scale(const PieceDef *piece, int cents) {
    double power = 0;
    for (int bar = 0; bar < piece->bar_count; bar += 3) {
        for (int semitones = -12; semitones <= 12; semitones++) {
            power +=
                power_at(&clips[piece->bars[bar]], 440 * exp2((semitones + cents / 100.0) / 12));
        }
    }
    return power;
}

TEST(every_piece_is_in_tune) {
    for (Piece piece = 1; piece < PIECE_COUNT; piece++) {
        const double in_tune = power_on_scale(&piece_defs[piece], 0);
        assert_true(in_tune > power_on_scale(&piece_defs[piece], 10));
        assert_true(in_tune > power_on_scale(&piece_defs[piece], -10));
        assert_true(in_tune > 4 * power_on_scale(&piece_defs[piece], 50));
    }
}

TEST(every_piece_lasts_45_seconds_before_it_repeats) {
    for (Piece piece = 1; piece < PIECE_COUNT; piece++) {
        const PieceDef *def = &piece_defs[piece];
        for (int shift = 1; shift * def->bar_ticks < 45 * TICKS_PER_SECOND; shift++) {
            int differences = 0;
            for (int bar = 0; bar < def->bar_count; bar++) {
                differences += def->bars[bar] != def->bars[(bar + shift) % def->bar_count];
            }
            assert_true(differences > 0);
        }
    }
}

TEST(bars_start_on_their_tick_in_order_and_the_last_rings_on) {
    for (Piece piece = 1; piece < PIECE_COUNT; piece++) {
        const PieceDef *def = &piece_defs[piece];
        stage_reset();
        double peak = 0;
        for (int tick = 0; tick < (def->bar_count + 2) * def->bar_ticks; tick++) {
            const int bar = tick / def->bar_ticks;
            stage.app.tick++;
            music_step(&stage.audio.music, piece, VOLUME_FULL);
            assert_int_equal(stage.speakers.starts, bar + 1);
            assert_int_equal(newest()->clip, def->bars[bar % def->bar_count]);
            if (bar > 0) {
                const Channel *tail = &stage.speakers.channels[stage.speakers.last_started ^ 1];
                const int age = def->bar_ticks + tick % def->bar_ticks;
                assert_int_equal(tail->clip != 0, age < def->last_ticks + CLIP_LATE_TICKS);
            }
            peak = fmax(peak, speakers_mix(0));
        }
        assert_in_range((int)ceil(peak * LEVEL_FULL), 1, LEVEL_FULL - EFFECTS_BUDGET);
    }
}

TEST(the_title_fades_and_the_mines_start_from_the_top) {
    stage_reset();
    stage.app.screen = SCREEN_TITLE;
    run(40);
    assert_int_equal(newest()->clip, piece_defs[PIECE_TITLE].bars[0]);
    stage.app.screen = SCREEN_PLAY;
    for (int tick = 0; tick < MUSIC_FADE_TICKS; tick++) {
        const float volume = newest()->volume;
        stage_tick();
        assert_true(newest()->volume < volume);
    }
    stage_tick();
    assert_int_equal(newest()->clip, piece_defs[PIECE_MINES].bars[0]);
    assert_true(newest()->volume == 1);
}

TEST(music_plays_through_a_pause_and_a_new_floor_but_not_a_loss) {
    const PieceDef *mines = &piece_defs[PIECE_MINES];
    stage_reset();
    stage.app.screen = SCREEN_PAUSE;
    run(mines->bar_ticks);
    assert_true(newest()->volume > 0 && newest()->volume < 0.5F);

    stage.app.screen = SCREEN_PLAY;
    stage.app.game.phase = PHASE_ARRIVING;
    stage.app.game.run.floor = 2;
    run(mines->bar_ticks);
    assert_int_equal(newest()->clip, mines->bars[1]);
    assert_true(newest()->volume == 1);

    stage.app.game.phase = PHASE_LOST;
    run(MUSIC_FADE_TICKS);
    for (int channel = 0; channel < ZX_CHANNEL_COUNT; channel++) {
        assert_int_equal(stage.speakers.channels[channel].clip, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_piece_is_in_tune),
        cmocka_unit_test(every_piece_lasts_45_seconds_before_it_repeats),
        cmocka_unit_test(bars_start_on_their_tick_in_order_and_the_last_rings_on),
        cmocka_unit_test(the_title_fades_and_the_mines_start_from_the_top),
        cmocka_unit_test(music_plays_through_a_pause_and_a_new_floor_but_not_a_loss),
    };
    return cmocka_run_group_tests(tests, stage_load, NULL);
}
