// Which effect each event makes, and where it is heard from.
#include "content.h"
#include "game/sim/things/kind.h"
#include "present/audio/cue.h"
#include "tests/present/audio/speakers.h"
#include "tests/support/testing.h"

#include <glib.h>
#include <math.h>
#include <stdlib.h>

TEST(the_cart_unpacks_the_samples_that_the_compiler_measured) {
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA1);
    for (int handle = 1; handle <= CLIP_COUNT; handle++) {
        const gssize count = clips[handle].length - CLIP_PAD_SAMPLES;
        g_checksum_update(checksum, (const guchar *)clips[handle].samples, 2 * count);
    }
    assert_string_equal(g_checksum_get_string(checksum), CLIPS_SHA1);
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
        assert_null(stage_hear(EVENT_MENU_CONFIRM, 0, 0, 0, SOUND_MENU_CONFIRM));
    }
    assert_int_equal(stage.speakers.calls, 0);
    assert_non_null(stage_hear(EVENT_MENU_CONFIRM, 0, 0, 0, SOUND_MENU_CONFIRM));
}

TEST(every_event_is_heard_and_every_effect_is_used) {
    bool used[SOUND_COUNT] = {[SOUND_NONE] = true};
    for (int kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        for (int value = 0; value < kind_count; value++) {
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
    assert_non_null(stage_hear(EVENT_BREAK, THING_CRATE, 0, 0, SOUND_CRATE_OPENS));
    assert_null(stage_hear(EVENT_BREAK, THING_GEM_LARGE, 0, 0, SOUND_GEM));
    assert_non_null(stage_hear(EVENT_COLLECT, THING_GEM_LARGE, 0, 0, SOUND_GEM));
    assert_non_null(stage_hear(EVENT_COLLECT, THING_NUGGET, 0, 0, SOUND_GOLD));
}

TEST(a_sound_fades_with_distance_and_comes_from_its_side) {
    float louder = 1.1F;
    for (int x_px = CUE_CLOSE_PX; x_px < CUE_REACH_PX; x_px += TILE_PX) {
        stage_reset();
        const Channel right = *stage_hear(EVENT_DART, 0, x_px, 0, SOUND_DART_FIRES);
        stage_reset();
        const Channel left = *stage_hear(EVENT_DART, 0, -x_px, 0, SOUND_DART_FIRES);
        assert_true(right.pan > 0 && left.pan == -right.pan);
        assert_true(right.volume < louder && left.volume == right.volume);
        louder = right.volume;
    }
    stage_reset();
    assert_null(stage_hear(EVENT_DART, 0, 0, CUE_REACH_PX, SOUND_DART_FIRES));
    assert_non_null(stage_hear(EVENT_BLAST, 0, 0, CUE_REACH_PX, SOUND_BLAST));
}

TEST(the_nearest_player_hears_it_whoever_that_is) {
    for (int near = 1; near < MAX_PLAYERS; near++) {
        stage_reset();
        stage.app.game.players[near].mover.body.x = FIXED(2000);
        assert_null(stage_hear(EVENT_DART, 0, 1960, 0, SOUND_DART_FIRES));
        stage.app.game.players[near].status = PLAYER_DEAD;
        const Channel *heard = stage_hear(EVENT_DART, 0, 1960, 0, SOUND_DART_FIRES);
        assert_true(heard->volume == 1 && heard->pan < 0);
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
    for (int place = 1; place < kind_count; place++) {
        const ThingKind kind = kind_at(place);
        const ThingKind neighbour = kind_at(place > 1 ? place - 1 : 2);
        assert_int_equal(clip_for(EVENT_GROWL, kind), clip_for(EVENT_GROWL, kind));
        assert_int_not_equal(clip_for(EVENT_GROWL, kind), clip_for(EVENT_GROWL, neighbour));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cart_unpacks_the_samples_that_the_compiler_measured),
        cmocka_unit_test(every_clip_starts_and_ends_in_silence_and_has_no_offset),
        cmocka_unit_test(nothing_sounds_before_the_sync_test_allows),
        cmocka_unit_test(every_event_is_heard_and_every_effect_is_used),
        cmocka_unit_test(things_have_their_own_sounds),
        cmocka_unit_test(a_sound_fades_with_distance_and_comes_from_its_side),
        cmocka_unit_test(the_nearest_player_hears_it_whoever_that_is),
        cmocka_unit_test(each_noise_has_its_own_sound_and_each_kind_keeps_its_pitch),
    };
    return cmocka_run_group_tests(tests, stage_load, NULL);
}
