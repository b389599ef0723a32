// What is heard when much happens at once, and under rollback.
#include "engine/hash.h"
#include "game/sim/things/kind.h"
#include "present/audio/cue.h"
#include "tests/present/audio/speakers.h"
#include "tests/support/testing.h"

#include <math.h>

static uint32_t dice;

static int roll(int sides) {
    dice = hash_mix(dice, 1);
    return (int)(dice % (uint32_t)sides);
}

// A third are the loudest there are, and all are close enough to be near full volume.
static void add_random_events(int count) {
    static const EventKind loudest[] = {EVENT_BLAST, EVENT_CRASH, EVENT_GUNSHOT, EVENT_ROAR};
    for (int i = 0; i < count; i++) {
        const EventKind kind =
            roll(3) ? (EventKind)roll(EVENT_KIND_COUNT) : loudest[roll(COUNT_OF(loudest))];
        const int value = roll(kind_count);
        stage_event(kind, value, roll(4 * CUE_CLOSE_PX) - 2 * CUE_CLOSE_PX, 0);
    }
}

TEST(copies_on_one_tick_play_once_as_the_loudest) {
    stage_reset();
    stage_event(EVENT_DIG, 0, 200, 0);
    stage_event(EVENT_DIG, 0, 0, 0);
    stage_event(EVENT_DIG, 0, 100, 0);
    stage_tick();
    assert_true(speakers_find(SOUND_RUBBLE)->volume == 1);
    assert_int_equal(__builtin_popcount(stage.audio.mixer.busy), 1);
}

TEST(a_repeated_effect_changes_take) {
    stage_reset();
    int last_clip = 0;
    for (int step = 0; step < 10; step++) {
        const int clip = stage_hear(EVENT_STEP, 0, 0, 0, SOUND_STEP)->clip;
        assert_int_not_equal(clip, last_clip);
        last_clip = clip;
        while (speakers_find(SOUND_STEP)) {
            stage_tick();
        }
    }
}

static void fill_channels(Priority priority) {
    stage_reset();
    for (int i = 0; i < EFFECT_CHANNELS; i++) {
        const Cue faint = {.sound = SOUND_DOOR, .priority = (uint8_t)priority, .volume = 4};
        mixer_play(&stage.audio.mixer, faint, NULL);
        for (int tick = 0; tick < MIXER_MERGE_TICKS; tick++) {
            stage_tick();
        }
    }
    assert_int_equal(__builtin_popcount(stage.audio.mixer.busy), EFFECT_CHANNELS);
}

TEST(with_no_channel_free_a_warning_displaces_clatter_but_not_the_reverse) {
    fill_channels(PRIORITY_TEXTURE);
    assert_non_null(stage_hear(EVENT_DART, 0, 0, 0, SOUND_DART_FIRES));
    fill_channels(PRIORITY_DANGER);
    assert_null(stage_hear(EVENT_STEP, 0, 0, 0, SOUND_STEP));
}

TEST(a_lesser_sound_never_turns_down_a_greater) {
    stage_reset();
    const Channel *blast = stage_hear(EVENT_BLAST, 0, 0, 0, SOUND_BLAST);
    assert_true(stage_hear(EVENT_WHIP, 0, 0, 0, SOUND_WHIP)->volume < 1);
    assert_true(blast->volume == 1);
    assert_non_null(stage_hear(EVENT_DEATH, 0, 0, 0, SOUND_DEATH));
    assert_true(blast->volume < 1);
}

TEST(a_blast_never_turns_down_a_warning) {
    stage_reset();
    const Channel *hiss = stage_hear(EVENT_HISS, 0, 0, 0, SOUND_HISS);
    assert_true(stage_hear(EVENT_BLAST, 0, 0, 0, SOUND_BLAST)->volume < 1);
    assert_true(hiss->volume == 1);
}

TEST(an_effect_is_stopped_within_its_padding_and_then_costs_no_calls) {
    stage_reset();
    stage.app.game.phase = PHASE_LOST;
    const Channel *channel = stage_hear(EVENT_DEATH, 0, 0, 0, SOUND_DEATH);
    const int length = clips[channel->clip].length;
    int played = 0;
    while (channel->clip) {
        speakers_mix(0);
        played = channel->position;
        stage_tick();
    }
    assert_in_range(played, length - CLIP_PAD_SAMPLES, length);
    const int calls = stage.speakers.calls;
    stage_tick();
    assert_int_equal(stage.speakers.calls, calls);
}

static double peak_in_a_minute_of_chaos(uint32_t seed) {
    stage_reset();
    dice = seed;
    int lag[ZX_CHANNEL_COUNT] = {0};
    double peak = 0;
    for (int tick = 0; tick < 60 * TICKS_PER_SECOND; tick++) {
        add_random_events(roll(tick % 600 < 300 ? 3 : 25) ? 0 : roll(12));
        const Speakers before = stage.speakers;
        stage_tick();
        unsigned stalled = 0;
        for (int i = 0; i < ZX_CHANNEL_COUNT; i++) {
            const Channel *now = &stage.speakers.channels[i];
            if (now->clip != before.channels[i].clip ||
                now->position < before.channels[i].position) {
                lag[i] = roll(CLIP_LATE_TICKS + 1);
            }
            stalled |= (unsigned)(lag[i]-- > 0) << i;
        }
        peak = fmax(peak, speakers_mix(stalled));
    }
    return peak;
}

TEST(chaos_cannot_clip_even_with_late_playheads) {
    double peak = 0;
    for (uint32_t seed = 1; seed <= 3; seed++) {
        peak = fmax(peak, peak_in_a_minute_of_chaos(seed));
    }
    assert_true(peak < 1);
    assert_true(peak > 0.6);
}

TEST(a_minute_of_four_player_play_is_heard_and_does_not_clip) {
    static const uint16_t moves[] = {
        PAD_LEFT, PAD_RIGHT, PAD_LEFT | PAD_A, PAD_RIGHT | PAD_A, PAD_B, PAD_X, PAD_Y, 0,
    };
    ZERO(stage);
    app_start(&stage.app, MAX_PLAYERS);
    dice = 2;
    Pad pads[MAX_PLAYERS] = {0};
    double peak = 0;
    for (int tick = 0; tick < 60 * TICKS_PER_SECOND; tick++) {
        if (tick % 3 == 0) {
            pads[tick % MAX_PLAYERS].buttons = moves[roll(COUNT_OF(moves))];
        }
        app_step(&stage.app, pads, 0);
        audio_step(&stage.audio, &stage.app, NULL);
        peak = fmax(peak, speakers_mix(0));
    }
    assert_true(stage.speakers.starts > 300);
    assert_true(peak > 0.4 && peak < 1);
}

// Tick `tick` of a run with pickups, blasts, floors, deaths and returns to the title.
static void play_tick(uint32_t seed, int tick) {
    dice = hash_mix(seed, (uint32_t)tick / 70);
    stage.app.screen = (uint8_t)roll(SCREEN_RECAP + 1);
    stage.app.game.phase = (uint8_t)(PHASE_ARRIVING + roll(PHASE_WON));
    dice = hash_mix(seed, (uint32_t)tick);
    add_random_events(roll(3));
    stage_tick();
}

TEST(rolling_back_wrong_guesses_leaves_the_channels_as_a_straight_run_does) {
    static Stage confirmed;
    static Stage straight;
    stage_reset();
    straight = stage;
    for (int tick = 0; tick < 1500; tick++) {
        confirmed = stage;
        for (int ahead = 0; ahead <= tick % 8; ahead++) {
            play_tick(99, tick + ahead);
        }
        stage = confirmed;
        play_tick(1, tick);
    }
    confirmed = stage;
    stage = straight;
    for (int tick = 0; tick < 1500; tick++) {
        play_tick(1, tick);
    }
    assert_true(stage.speakers.starts > 500);
    assert_memory_equal(&stage.speakers, &confirmed.speakers, sizeof stage.speakers);
    assert_memory_equal(&stage.audio, &confirmed.audio, sizeof stage.audio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(copies_on_one_tick_play_once_as_the_loudest),
        cmocka_unit_test(a_repeated_effect_changes_take),
        cmocka_unit_test(with_no_channel_free_a_warning_displaces_clatter_but_not_the_reverse),
        cmocka_unit_test(a_lesser_sound_never_turns_down_a_greater),
        cmocka_unit_test(a_blast_never_turns_down_a_warning),
        cmocka_unit_test(an_effect_is_stopped_within_its_padding_and_then_costs_no_calls),
        cmocka_unit_test(chaos_cannot_clip_even_with_late_playheads),
        cmocka_unit_test(a_minute_of_four_player_play_is_heard_and_does_not_clip),
        cmocka_unit_test(rolling_back_wrong_guesses_leaves_the_channels_as_a_straight_run_does),
    };
    return cmocka_run_group_tests(tests, stage_load, NULL);
}
