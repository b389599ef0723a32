// Turns each tick's events into sound.
//
// The console keeps its channels in the rollback snapshot, so calls are made
// from update(), and a rollback undoes and replays sound along with the game.
// What is remembered here is state like any other: it depends on all the players
// and never on who is local, and counts ticks instead of reading playheads.
#pragma once

#include "game/app/app.h"
#include "present/audio/mixer.h"
#include "present/audio/music.h"

// Starts all zero.
typedef struct {
    Mixer mixer;
    Music music;
} Audio;

// The console's sync test fails any cart that makes a sound before this tick.
#define AUDIO_FIRST_TICK 8

// Hands every clip to the console. Call it once, in init(), and load no other
// sound before it. `scratch` is SCRATCH_BYTES long and aligned for samples.
void audio_load(void *scratch);

// Call it once a tick, after `app_step`.
void audio_step(Audio *audio, const App *app);
