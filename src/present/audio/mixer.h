// Decides which effects are heard when too many happen at once.
//
// A cue takes a free channel or, when there is none, that of the least
// important effect, unless all are more important than it. If the effects
// could then exceed EFFECTS_BUDGET, the cue and all that do not outrank it are
// turned down together until they cannot.
#pragma once

#include "present/audio/channels.h"
#include "present/audio/index.h"

typedef enum {
    PRIORITY_TEXTURE, // footsteps and clatter
    PRIORITY_ACTION,  // what a player did
    PRIORITY_OUTCOME, // what came of it
    PRIORITY_DANGER,  // attacks and harm
    PRIORITY_WARNING, // harm that can still be avoided
    PRIORITY_STORY,   // a death, a floor, the end of a run
} Priority;

// A request to play an effect. SOUND_NONE, or no volume, asks for nothing.
typedef struct {
    uint8_t sound;
    uint8_t priority;
    uint8_t volume;
    int8_t pan;
    uint8_t speaker; // one speaker always gets the same take; with 0, takes go round
} Cue;

_Static_assert(SOUND_COUNT <= UINT8_MAX, "a Cue cannot name every sound");

typedef struct {
    EffectDef effect;
    Cue cue;
    uint8_t age_ticks;
} MixerVoice;

typedef struct {
    MixerVoice voices[EFFECT_CHANNELS];
    uint16_t busy;                  // a bit for each voice that is sounding
    uint8_t next_take[SOUND_COUNT]; // takes go round, so that no two in a row are alike
} Mixer;

// Copies of one effect this close together are heard as one, so only the loudest plays.
#define MIXER_MERGE_TICKS 3

// Frees the channels of effects that have ended. Call it once a tick, before any cue.
void mixer_step(Mixer *mixer);

void mixer_play(Mixer *mixer, Cue cue);
