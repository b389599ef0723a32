#include "present/audio/music.h"

#include "engine/util.h"

_Static_assert(MUSIC_CHANNELS == 2, "a bar's channel is found by flipping one bit");

static void start_bar(Music *music, int bar) {
    music->bar = (uint16_t)bar;
    music->bar_tick = 0;
    music->channel ^= 1;
    channel_start(music->channel, index_bar(&music->def, bar), music->volume, 0);
}

static void keep_time(Music *music) {
    const PieceDef *piece = &music->def;
    if (++music->bar_tick == piece->bar_ticks) {
        start_bar(music, (music->bar + 1) % piece->bar_count);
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
    *music = (Music){.piece = PIECE_NONE};
}

void music_step(Music *music, Piece wanted, int volume) {
    if (music->piece == PIECE_NONE) {
        if (wanted != PIECE_NONE) {
            *music = (Music){
                .def = index_piece(wanted), .piece = (uint8_t)wanted, .volume = (uint8_t)volume};
            start_bar(music, 0);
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
        keep_time(music);
    }
}
