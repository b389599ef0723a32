// Plays a piece of music in a loop, by starting each bar's clip on its tick. Like a Mixer,
// a Music starts all zero and belongs in the state. In update(), from AUDIO_FIRST_TICK on:
//
//     music_step(&state->music, playing ? PIECE_THEME : PIECE_NONE, VOLUME_FULL, NULL);
#pragma once

#include "engine/sound/channels.h"

typedef struct {
    PieceDef def;
    uint16_t bar;
    uint8_t piece;
    uint8_t bar_tick; // ticks since the bar began
    uint8_t channel;  // the bar's; the other holds the tail of the bar before
    uint8_t volume;
} Music;

// A change of volume takes at most this long.
#define MUSIC_FADE_TICKS 16

// Call it once a tick with the piece that should be playing, or 0 for none.
// Any other fades out first, and then the new one starts from its first bar.
void music_step(Music *music, int wanted, int volume, ChannelFilter is_heard);
