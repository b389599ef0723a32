// Plays effects, and decides which are heard when too many happen at once.
//
// A cue, or request for an effect, takes a free channel. When there is none it takes that of the
// least important effect, unless all outrank it. If the effects could then exceed EFFECTS_BUDGET,
// the cue and all that do not outrank it are turned down together until they cannot.
//
// The console keeps its channels in the rollback snapshot, so a rollback undoes and replays sound
// with the game. Keep the Mixer, which starts all zero, in the state, and give every peer the same
// cues. It counts ticks and never reads a playhead. In update(), from AUDIO_FIRST_TICK on:
//
//     mixer_step(&state->mixer);
//     if (jumped) {
//         mixer_play(&state->mixer, (Cue){.sound = SOUND_JUMP, .volume = VOLUME_FULL}, NULL);
//     }
#pragma once

#include "engine/sound/channels.h"

// With no sound or no volume, it asks for nothing.
typedef struct {
    uint8_t sound;
    uint8_t priority; // a higher one outranks a lower
    uint8_t volume;
    int8_t pan;
    uint16_t speaker; // who makes it: each always gets the same take; with 0, takes go round
} Cue;

typedef struct {
    EffectDef effect;
    Cue cue;
    uint16_t age_ticks;
} MixerVoice;

typedef struct {
    MixerVoice voices[EFFECT_CHANNELS];
    uint16_t busy;                           // a bit for each voice that is sounding
    uint8_t next_take[BANK_MAX_EFFECTS + 1]; // takes go round, so that no two in a row are alike
} Mixer;

// Copies of one effect this close together are heard as one, so only the loudest plays.
#define MIXER_MERGE_TICKS 3

// Frees the channels of effects that have ended. Call it once a tick, before any cue.
void mixer_step(Mixer *mixer);

void mixer_play(Mixer *mixer, Cue cue, ChannelFilter is_heard);
