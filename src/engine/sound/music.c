#include "engine/sound/music.h"

#include "engine/util.h"

_Static_assert(MUSIC_CHANNELS == 2, "a bar's channel is found by flipping one bit");

static void start_bar(Music *music, int bar, ChannelFilter is_heard) {
    music->bar = (uint16_t)bar;
    music->bar_tick = 0;
    music->channel ^= 1;
    channel_start(music->channel, bank_bar(&music->def, bar), music->volume, 0, is_heard);
}

static void keep_time(Music *music, ChannelFilter is_heard) {
    const PieceDef *piece = &music->def;
    if (++music->bar_tick == piece->bar_ticks) {
        start_bar(music, (music->bar + 1) % piece->bar_count, is_heard);
    }
    // Left alone, a playhead that rollbacks have held back would replay the last bar's end.
    if (piece->bar_ticks + music->bar_tick == piece->last_ticks + CLIP_LATE_TICKS) {
        zx_channel_stop(music->channel ^ 1U);
    }
}

static void fade_toward(Music *music, int volume) {
    music->volume = (uint8_t)int_approach(music->volume, volume, VOLUME_FULL / MUSIC_FADE_TICKS);
    for (int channel = 0; channel < MUSIC_CHANNELS; channel++) {
        channel_adjust(channel, music->volume, 0);
    }
}

static void stop(Music *music) {
    for (uint32_t channel = 0; channel < MUSIC_CHANNELS; channel++) {
        zx_channel_stop(channel);
    }
    *music = (Music){0};
}

void music_step(Music *music, int wanted, int volume, ChannelFilter is_heard) {
    if (!music->piece) {
        if (wanted) {
            *music = (Music){
                .def = bank_piece(wanted), .piece = (uint8_t)wanted, .volume = (uint8_t)volume};
            start_bar(music, 0, is_heard);
        }
        return;
    }
    const int target = music->piece == wanted ? volume : 0;
    if (music->volume != target) {
        fade_toward(music, target);
    }
    if (music->piece != wanted && music->volume == 0) {
        stop(music);
    } else {
        keep_time(music, is_heard);
    }
}
