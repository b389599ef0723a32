#include "engine/sound/mixer.h"

#include "engine/util.h"

// The console's pan law is a quarter circle; this is its slope at the centre, rounded up.
#define LEVEL_PER_PAN_STEP 18

// A cue that would be turned down further than this is not worth a channel.
#define FAINTEST_SHARE (VOLUME_FULL / 8)

#define NO_VOICE (-1)

static int channel_of(int index) {
    return MUSIC_CHANNELS + index;
}

void mixer_step(Mixer *mixer) {
    for (unsigned left = mixer->busy; left; left &= left - 1) {
        const int index = __builtin_ctz(left);
        MixerVoice *voice = &mixer->voices[index];
        if (++voice->age_ticks >= voice->effect.ticks + CLIP_LATE_TICKS) {
            zx_channel_stop((uint32_t)channel_of(index));
            mixer->busy &= (uint16_t)~(1U << index);
        }
    }
}

// The highest level that the voice can still reach on its louder side, even if it is late.
static int load_of(const MixerVoice *voice) {
    const EffectDef *effect = &voice->effect;
    const int played_ticks = int_max(0, voice->age_ticks - CLIP_LATE_TICKS);
    const int peak = effect->peaks[played_ticks * EFFECT_STAGES / effect->ticks];
    const int side =
        int_min(LEVEL_FULL, CENTRE_LEVEL + LEVEL_PER_PAN_STEP * int_abs(voice->cue.pan));
    const int whole = LEVEL_FULL * VOLUME_FULL;
    return (peak * side * voice->cue.volume + whole - 1) / whole;
}

// The voice that has only just begun the same effect.
static int find_twin(const Mixer *mixer, Cue cue) {
    for (unsigned left = mixer->busy; left; left &= left - 1) {
        const MixerVoice *voice = &mixer->voices[__builtin_ctz(left)];
        if (voice->cue.sound == cue.sound && voice->age_ticks < MIXER_MERGE_TICKS) {
            return __builtin_ctz(left);
        }
    }
    return NO_VOICE;
}

// Priority counts first, and then loudness.
static int worth_of(const MixerVoice *voice) {
    return voice->cue.priority * LEVEL_FULL + load_of(voice);
}

// A voice that has just begun the same effect, if the cue is louder; else a free voice; else the
// least important.
static int choose_voice(const Mixer *mixer, Cue cue) {
    const int twin = find_twin(mixer, cue);
    if (twin != NO_VOICE) {
        return cue.volume > mixer->voices[twin].cue.volume ? twin : NO_VOICE;
    }
    const int first_free = __builtin_ctz(~(unsigned)mixer->busy);
    if (first_free < EFFECT_CHANNELS) {
        return first_free;
    }
    int weakest = NO_VOICE;
    int least_worth = (cue.priority + 1) * LEVEL_FULL; // that of any that outranks the cue
    for (int index = 0; index < EFFECT_CHANNELS; index++) {
        const int worth = worth_of(&mixer->voices[index]);
        if (worth < least_worth) {
            least_worth = worth;
            weakest = index;
        }
    }
    return weakest;
}

// How much of their volume, out of VOLUME_FULL, the newcomer and those that do
// not outrank it can keep if it takes the place of voice `chosen`.
static int affordable_share(const Mixer *mixer, const MixerVoice *newcomer, int chosen) {
    int room = EFFECTS_BUDGET;
    int wanted = load_of(newcomer);
    for (unsigned left = mixer->busy & ~(1U << chosen); left; left &= left - 1) {
        const MixerVoice *voice = &mixer->voices[__builtin_ctz(left)];
        if (voice->cue.priority > newcomer->cue.priority) {
            room -= load_of(voice);
        } else {
            wanted += load_of(voice);
        }
    }
    return wanted <= room ? VOLUME_FULL : room * VOLUME_FULL / int_max(wanted, 1);
}

static void turn_down(MixerVoice *voice, int share) {
    voice->cue.volume = (uint8_t)(voice->cue.volume * share / VOLUME_FULL);
}

// Turns down every voice that does not outrank a newcomer.
static void make_room(Mixer *mixer, int priority, int share) {
    for (unsigned left = mixer->busy; left; left &= left - 1) {
        const int index = __builtin_ctz(left);
        MixerVoice *voice = &mixer->voices[index];
        if (voice->cue.priority <= priority) {
            turn_down(voice, share);
            channel_adjust(channel_of(index), voice->cue.volume, voice->cue.pan);
        }
    }
}

static int choose_clip(Mixer *mixer, const MixerVoice *voice) {
    const EffectDef *effect = &voice->effect;
    if (voice->cue.speaker) {
        return effect->first_clip + voice->cue.speaker % effect->takes;
    }
    const int take = mixer->next_take[voice->cue.sound];
    mixer->next_take[voice->cue.sound] = (uint8_t)((take + 1) % effect->takes);
    return effect->first_clip + take;
}

void mixer_play(Mixer *mixer, Cue cue, ChannelFilter is_heard) {
    const int chosen = cue.sound && cue.volume ? choose_voice(mixer, cue) : NO_VOICE;
    if (chosen == NO_VOICE) {
        return;
    }
    MixerVoice newcomer = {.effect = bank_effect(cue.sound), .cue = cue};
    const int share = affordable_share(mixer, &newcomer, chosen);
    if (share < FAINTEST_SHARE) {
        return;
    }
    if (share < VOLUME_FULL) {
        make_room(mixer, cue.priority, share);
        turn_down(&newcomer, share);
    }
    mixer->voices[chosen] = newcomer;
    mixer->busy |= (uint16_t)(1U << chosen);
    channel_start(channel_of(chosen), choose_clip(mixer, &newcomer), newcomer.cue.volume, cue.pan,
                  is_heard);
}
