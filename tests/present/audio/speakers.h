// A stand-in for the console's sound: it keeps the loaded clips, follows the
// channel calls and mixes as the console does, though at the clips' own rate.
#pragma once

#include "clips.h"
#include "engine/sound/channels.h"
#include "present/audio/audio.h"

typedef struct {
    int16_t *samples;
    int length;
} Clip;

typedef struct {
    int clip; // 0 when idle
    int position;
    float volume, pan;
} Channel;

// What the console keeps in its snapshot, and counts for the tests.
typedef struct {
    Channel channels[ZX_CHANNEL_COUNT];
    int calls, starts;
    int last_started; // a channel
} Speakers;

// All that a rollback restores.
typedef struct {
    App app;
    Audio audio;
    Speakers speakers;
} Stage;

extern Stage stage;
extern Clip clips[CLIP_COUNT + 1]; // by handle

// A cmocka group set-up: runs `audio_load`.
int stage_load(void **state);

// Silence, on the Mines' first floor, with one player at the origin.
void stage_reset(void);

void stage_event(EventKind kind, int value, int x_px, int y_px);

// Runs one tick of `audio_step`, and clears the events.
void stage_tick(void);

// The channel that plays any take of `sound`, or NULL.
const Channel *speakers_find(Sound sound);

// Stages one event for one tick, and finds `sound`.
const Channel *stage_hear(EventKind kind, int value, int x_px, int y_px, Sound sound);

// Plays one tick. A channel whose bit is in `stalled` does not advance.
// Returns the highest level that either side reached.
double speakers_mix(unsigned stalled);
