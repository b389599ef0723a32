// Plays a piece by starting each bar's clip on its tick.
#pragma once

#include "present/audio/channels.h"
#include "present/audio/index.h"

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

// Call it once a tick with the piece that should be playing, or PIECE_NONE.
// Any other fades out first, and then the new one starts from its first bar.
void music_step(Music *music, Piece wanted, int volume);
