// How the console's channels, and its range before clipping, are shared
// between music and effects. It adds the channels up with no headroom.
#pragma once

#include "engine/sound/bank.h"

#include <stdbool.h>

// The console's sync test fails any cart that makes a sound before this tick.
#define AUDIO_FIRST_TICK 8

// Bars alternate between the first two, so that each rings on under the next.
#define MUSIC_CHANNELS 2
#define EFFECT_CHANNELS (ZX_CHANNEL_COUNT - MUSIC_CHANNELS)

#define VOLUME_FULL 128

// Pan runs from -PAN_FULL (left) to PAN_FULL.
#define PAN_FULL 8

// The console gives each side 181/255 of a centred sound.
#define CENTRE_LEVEL 182

// The level that effects may reach together on either side.
#define EFFECTS_BUDGET (LEVEL_FULL - 1 - CLIP_MUSIC_PEAK * CENTRE_LEVEL / LEVEL_FULL)

// False if a player at this console has switched a channel's sound off. That differs between
// peers, so it holds back a call to the console and nothing else. NULL lets everything be heard.
typedef bool (*ChannelFilter)(int channel);

// Stopping first makes a clip restart even if the channel already holds it.
static inline void channel_start(int channel, int clip, int volume, int pan,
                                 ChannelFilter is_heard) {
    zx_channel_stop((uint32_t)channel);
    if (!is_heard || is_heard(channel)) {
        zx_channel_play((uint32_t)channel, (uint32_t)clip, (float)volume / VOLUME_FULL,
                        (float)pan / PAN_FULL, 0);
    }
}

static inline void channel_adjust(int channel, int volume, int pan) {
    zx_channel_set((uint32_t)channel, (float)volume / VOLUME_FULL, (float)pan / PAN_FULL);
}
