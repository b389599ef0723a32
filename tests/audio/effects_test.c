#include "audio/cue.h"
#include "core/hash.h"
#include "tests/audio/speakers.h"
#include "tests/support/testing.h"

#include <math.h>
#include <stdlib.h>

static uint32_t dice;

static int roll(int sides) {
    dice = hash_mix(dice, 1);
    return (int)(dice % (uint32_t)sides);
}

static const Channel *hear(EventKind kind, int value, int x_px, int y_px, Sound sound) {
    stage_event(kind, value, x_px, y_px);
    stage_tick();
    return speakers_find(sound);
}

// A third are the loudest there are, and all are close enough to be near full volume.
static void add_random_events(int count) {
    static const EventKind loudest[] = {EVENT_BLAST, EVENT_CRASH, EVENT_GUNSHOT, EVENT_ROAR};
    for (int i = 0; i < count; i++) {
        const EventKind kind =
            roll(3) ? (EventKind)roll(EVENT_KIND_COUNT) : loudest[roll(COUNT_OF(loudest))];
        const int value = roll(THING_KIND_COUNT);
        stage_event(kind, value, roll(4 * CUE_CLOSE_PX) - 2 * CUE_CLOSE_PX, 0);
    }
}

TEST(every_clip_starts_and_ends_in_silence_and_has_no_offset) {
    for (int handle = 1; handle <= CLIP_COUNT; handle++) {
        const Clip *clip = &clips[handle];
        const int end = clip->length - CLIP_PAD_SAMPLES;
        double sum = 0;
        for (int i = 0; i < clip->length; i++) {
            sum += clip->samples[i];
            assert_true(i < end || clip->samples[i] == 0);
        }
        assert_in_range(abs(clip->samples[0]), 0, INT16_MAX / 100);
        assert_in_range(abs(clip->samples[end - 1]), 0, INT16_MAX / 1000);
        assert_true(fabs(sum / end) < INT16_MAX / 1000.0);
    }
}

TEST(nothing_sounds_before_the_sync_test_allows) {
    stage_reset();
    stage.app.tick = 0;
    for (int tick = 1; tick < 8; tick++) {
        assert_null(hear(EVENT_MENU_CONFIRM, 0, 0, 0, SOUND_MENU_CONFIRM));
    }
    assert_int_equal(stage.speakers.calls, 0);
    assert_non_null(hear(EVENT_MENU_CONFIRM, 0, 0, 0, SOUND_MENU_CONFIRM));
}

TEST(every_event_is_heard_and_every_effect_is_used) {
    bool used[SOUND_COUNT] = {[SOUND_NONE] = true};
    for (int kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        for (int value = 0; value < THING_KIND_COUNT; value++) {
            stage_reset();
            stage.app.game.phase = value % 2 ? PHASE_WON : PHASE_LOST;
            stage_event((EventKind)kind, value, 0, 0);
            stage_tick();
            assert_int_equal(stage.audio.mixer.busy, 1);
            assert_int_equal(stage.speakers.last_started, MUSIC_CHANNELS);
            assert_true(stage.speakers.channels[stage.speakers.last_started].volume == 1);
            for (Sound sound = 1; sound < SOUND_COUNT; sound++) {
                used[sound] |= speakers_find(sound) != NULL;
            }
        }
    }
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        assert_true(used[sound]);
    }
}

TEST(things_have_their_own_sounds) {
    stage_reset();
    assert_non_null(hear(EVENT_BREAK, THING_CRATE, 0, 0, SOUND_CRATE_OPENS));
    assert_null(hear(EVENT_BREAK, THING_GEM_LARGE, 0, 0, SOUND_GEM));
    assert_non_null(hear(EVENT_COLLECT, THING_GEM_LARGE, 0, 0, SOUND_GEM));
    assert_non_null(hear(EVENT_COLLECT, THING_NUGGET, 0, 0, SOUND_GOLD));
}

TEST(a_sound_fades_with_distance_and_comes_from_its_side) {
    float louder = 1.1F;
    for (int x_px = CUE_CLOSE_PX; x_px < CUE_REACH_PX; x_px += TILE_PX) {
        stage_reset();
        const Channel right = *hear(EVENT_DART, 0, x_px, 0, SOUND_DART_FIRES);
        stage_reset();
        const Channel left = *hear(EVENT_DART, 0, -x_px, 0, SOUND_DART_FIRES);
        assert_true(right.pan > 0 && left.pan == -right.pan);
        assert_true(right.volume < louder && left.volume == right.volume);
        louder = right.volume;
    }
    stage_reset();
    assert_null(hear(EVENT_DART, 0, 0, CUE_REACH_PX, SOUND_DART_FIRES));
    assert_non_null(hear(EVENT_BLAST, 0, 0, CUE_REACH_PX, SOUND_BLAST));
}

TEST(the_nearest_player_hears_it_whoever_that_is) {
    for (int near = 1; near < MAX_PLAYERS; near++) {
        stage_reset();
        stage.app.game.players[near].mover.body.x = FIXED(2000);
        assert_null(hear(EVENT_DART, 0, 1960, 0, SOUND_DART_FIRES));
        stage.app.game.players[near].status = PLAYER_DEAD;
        const Channel *heard = hear(EVENT_DART, 0, 1960, 0, SOUND_DART_FIRES);
        assert_true(heard->volume == 1 && heard->pan < 0);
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
        const int clip = hear(EVENT_STEP, 0, 0, 0, SOUND_STEP)->clip;
        assert_int_not_equal(clip, last_clip);
        last_clip = clip;
        while (speakers_find(SOUND_STEP)) {
            stage_tick();
        }
    }
}

static int clip_for(EventKind kind, int value) {
    stage.app.game.phase = PHASE_LOST;
    stage_event(kind, value, 0, 0);
    stage_tick();
    const int clip = stage.speakers.channels[stage.speakers.last_started].clip;
    while (stage.audio.mixer.busy) {
        stage_tick();
    }
    return clip;
}

TEST(each_noise_has_its_own_sound_and_each_kind_keeps_its_pitch) {
    bool taken[CLIP_COUNT + 1] = {0};
    stage_reset();
    for (int kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        const int clip = clip_for((EventKind)kind, 0);
        assert_false(taken[clip]);
        taken[clip] = true;
    }
    for (int kind = 1; kind < THING_KIND_COUNT; kind++) {
        assert_int_equal(clip_for(EVENT_GROWL, kind), clip_for(EVENT_GROWL, kind));
        assert_int_not_equal(clip_for(EVENT_GROWL, kind), clip_for(EVENT_GROWL, kind + 1));
    }
}

static void fill_channels(Priority priority) {
    stage_reset();
    for (int i = 0; i < EFFECT_CHANNELS; i++) {
        const Cue faint = {.sound = SOUND_DOOR, .priority = (uint8_t)priority, .volume = 4};
        mixer_play(&stage.audio.mixer, faint);
        for (int tick = 0; tick < MIXER_MERGE_TICKS; tick++) {
            stage_tick();
        }
    }
    assert_int_equal(__builtin_popcount(stage.audio.mixer.busy), EFFECT_CHANNELS);
}

TEST(with_no_channel_free_a_warning_displaces_clatter_but_not_the_reverse) {
    fill_channels(PRIORITY_TEXTURE);
    assert_non_null(hear(EVENT_DART, 0, 0, 0, SOUND_DART_FIRES));
    fill_channels(PRIORITY_DANGER);
    assert_null(hear(EVENT_STEP, 0, 0, 0, SOUND_STEP));
}

TEST(a_lesser_sound_never_turns_down_a_greater) {
    stage_reset();
    const Channel *blast = hear(EVENT_BLAST, 0, 0, 0, SOUND_BLAST);
    assert_true(hear(EVENT_WHIP, 0, 0, 0, SOUND_WHIP)->volume < 1);
    assert_true(blast->volume == 1);
    assert_non_null(hear(EVENT_DEATH, 0, 0, 0, SOUND_DEATH));
    assert_true(blast->volume < 1);
}

TEST(a_blast_never_turns_down_a_warning) {
    stage_reset();
    const Channel *hiss = hear(EVENT_HISS, 0, 0, 0, SOUND_HISS);
    assert_true(hear(EVENT_BLAST, 0, 0, 0, SOUND_BLAST)->volume < 1);
    assert_true(hiss->volume == 1);
}

TEST(an_effect_is_stopped_within_its_padding_and_then_costs_no_calls) {
    stage_reset();
    stage.app.game.phase = PHASE_LOST;
    const Channel *channel = hear(EVENT_DEATH, 0, 0, 0, SOUND_DEATH);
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

TEST(a_minute_of_chaos_cannot_clip_even_with_late_playheads) {
    stage_reset();
    dice = 1;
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
        audio_step(&stage.audio, &stage.app);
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
        cmocka_unit_test(every_clip_starts_and_ends_in_silence_and_has_no_offset),
        cmocka_unit_test(nothing_sounds_before_the_sync_test_allows),
        cmocka_unit_test(every_event_is_heard_and_every_effect_is_used),
        cmocka_unit_test(things_have_their_own_sounds),
        cmocka_unit_test(a_sound_fades_with_distance_and_comes_from_its_side),
        cmocka_unit_test(the_nearest_player_hears_it_whoever_that_is),
        cmocka_unit_test(copies_on_one_tick_play_once_as_the_loudest),
        cmocka_unit_test(a_repeated_effect_changes_take),
        cmocka_unit_test(each_noise_has_its_own_sound_and_each_kind_keeps_its_pitch),
        cmocka_unit_test(with_no_channel_free_a_warning_displaces_clatter_but_not_the_reverse),
        cmocka_unit_test(a_lesser_sound_never_turns_down_a_greater),
        cmocka_unit_test(a_blast_never_turns_down_a_warning),
        cmocka_unit_test(an_effect_is_stopped_within_its_padding_and_then_costs_no_calls),
        cmocka_unit_test(a_minute_of_chaos_cannot_clip_even_with_late_playheads),
        cmocka_unit_test(a_minute_of_four_player_play_is_heard_and_does_not_clip),
        cmocka_unit_test(rolling_back_wrong_guesses_leaves_the_channels_as_a_straight_run_does),
    };
    return cmocka_run_group_tests(tests, stage_load, NULL);
}
