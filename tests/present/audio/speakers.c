#include "tests/present/audio/speakers.h"

#include "tests/support/testing.h"

#include <glib.h>
#include <math.h>

Stage stage;
Clip clips[CLIP_COUNT + 1];
static int loaded;

uint32_t zx_load_sound(const void *samples, uint32_t bytes) {
    assert_in_range(++loaded, 1, CLIP_COUNT);
    assert_int_equal(bytes % 2, 0);
    clips[loaded] = (Clip){.samples = g_memdup2(samples, bytes), .length = (int)bytes / 2};
    return (uint32_t)loaded;
}

static Channel *called(uint32_t channel) {
    assert_in_range(channel, 0, ZX_CHANNEL_COUNT - 1);
    stage.speakers.calls++;
    return &stage.speakers.channels[channel];
}

void zx_channel_set(uint32_t channel, float volume, float pan) {
    assert_true(volume >= 0 && volume <= 1 && pan >= -1 && pan <= 1);
    Channel *target = called(channel);
    target->volume = volume;
    target->pan = pan;
}

void zx_channel_play(uint32_t channel, uint32_t sound, float volume, float pan, uint32_t loop) {
    assert_in_range(sound, 1, CLIP_COUNT);
    assert_false(loop);
    zx_channel_set(channel, volume, pan);
    Channel *target = &stage.speakers.channels[channel];
    if (target->clip != (int)sound) {
        target->clip = (int)sound;
        target->position = 0;
        stage.speakers.starts++;
        stage.speakers.last_started = (int)channel;
    }
}

void zx_channel_stop(uint32_t channel) {
    *called(channel) = (Channel){0};
}

int stage_load(void **state) {
    (void)state;
    // On the heap, so that the sanitizer sees any write past its end.
    g_autofree void *scratch = g_malloc(SCRATCH_BYTES);
    bytes_fill(scratch, 0x55, SCRATCH_BYTES);
    audio_load(scratch);
    return loaded == CLIP_COUNT ? 0 : -1;
}

void stage_reset(void) {
    ZERO(stage);
    stage.app.tick = AUDIO_FIRST_TICK;
    stage.app.screen = SCREEN_PLAY;
    stage.app.game.phase = PHASE_PLAYING;
    stage.app.game.run.floor = 1;
    stage.app.game.players[0].status = PLAYER_ALIVE;
}

void stage_event(EventKind kind, int value, int x_px, int y_px) {
    events_add(&stage.app.game.events, kind, value, FIXED(x_px), FIXED(y_px));
}

void stage_tick(void) {
    stage.app.tick++;
    audio_step(&stage.audio, &stage.app, NULL);
    stage.app.game.events.count = 0;
}

const Channel *speakers_find(Sound sound) {
    const EffectDef effect = bank_effect((int)sound);
    for (int i = 0; i < ZX_CHANNEL_COUNT; i++) {
        const int take = stage.speakers.channels[i].clip - effect.first_clip;
        if (take >= 0 && take < effect.takes) {
            return &stage.speakers.channels[i];
        }
    }
    return NULL;
}

const Channel *stage_hear(EventKind kind, int value, int x_px, int y_px, Sound sound) {
    stage_event(kind, value, x_px, y_px);
    stage_tick();
    return speakers_find(sound);
}

// Equal power, in the 255ths that the console rounds it to, taken generously.
static double left_gain(double pan) {
    return MIN(1, cos((pan + 1) * G_PI / 4) + 1.0 / 255);
}

double speakers_mix(unsigned stalled) {
    const int count = (CLIP_RATE_HZ + (int)(stage.app.tick % 2) * CLIP_TICK_HZ / 2) / CLIP_TICK_HZ;
    double sides[2][CLIP_RATE_HZ / CLIP_TICK_HZ + 1] = {0};
    for (int i = 0; i < ZX_CHANNEL_COUNT; i++) {
        Channel *channel = &stage.speakers.channels[i];
        const Clip *clip = &clips[channel->clip];
        const double gains[] = {left_gain(channel->pan), left_gain(-channel->pan)};
        for (int n = 0; n < count && channel->position + n < clip->length; n++) {
            // Magnitudes, so that the result holds however the waves happen to line up.
            const double level = fabs(clip->samples[channel->position + n] / 32768.0);
            sides[0][n] += level * channel->volume * gains[0];
            sides[1][n] += level * channel->volume * gains[1];
        }
        channel->position += channel->clip && !(stalled >> i & 1) ? count : 0;
    }
    double peak = 0;
    for (int n = 0; n < count; n++) {
        peak = MAX(peak, MAX(sides[0][n], sides[1][n]));
    }
    return peak;
}
