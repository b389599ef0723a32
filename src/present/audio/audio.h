// The game's sound: chooses the music, and turns each tick's events into effects. What it
// remembers is state like any other, so it depends on all the players and never on who is local.
#pragma once

#include "engine/sound/mixer.h"
#include "engine/sound/music.h"
#include "game/app/app.h"
#include "sounds.h"

// Starts all zero.
typedef struct {
    Mixer mixer;
    Music music;
    // The latest chapter plus 1, and its piece, which saves reading the ROM on every tick.
    uint16_t chapter, chapter_piece;
} Audio;

// Call it once, in init(). `scratch` is as for bank_load.
void audio_load(void *scratch);

// Call it once a tick, after `app_step`. `is_heard` may be NULL: see engine/sound/channels.h.
void audio_step(Audio *audio, const App *app, ChannelFilter is_heard);
