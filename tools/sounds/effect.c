#include "tools/sounds/effect.h"

#include "tools/sounds/exact.h"
#include "tools/sounds/synth.h"

#include <math.h>

#define DEFAULT_LEVEL_DB (-22)

static Track *render_take(const Recipe *recipe, int take) {
    // The first take is as written; the others fan out above and below it.
    const int steps = take % 2 ? (take + 1) / 2 : -take / 2;
    const Note note = {
        .semitones = steps * text_value(&recipe->detune, 1),
        .gain = 1,
        .seed = g_str_hash(recipe->name) + (uint32_t)take,
    };
    Track *track = g_new0(Track, 1);
    synth_play(track, recipe, note);
    if (track->overran) {
        text_fail(recipe->place, "%s lasts longer than the %d ms that fit in the cart's memory",
                  recipe->name, CLIP_MAX_SAMPLES * 1000 / CLIP_RATE_HZ);
    }
    if (recipe->cave.count) {
        track_add_cave(track, track, recipe->cave.at[0]);
    }
    track_finish(track);
    return track;
}

static void set_level(const Recipe *recipe, Track *track) {
    if (track->length == 0) {
        text_fail(recipe->place, "%s is silent", recipe->name);
    }
    const double level = text_value(&recipe->level, DEFAULT_LEVEL_DB);
    track_scale(track, exact_from_decibels(level) / track_loudness(track));
    const double excess = exact_to_decibels(track_peak(track, 0) / EFFECT_HIGHEST_PEAK);
    if (excess > 0) {
        text_fail(recipe->place, "%s would clip; use level=%g or lower", recipe->name,
                  floor(level - excess));
    }
}

static void measure_peaks(const Track *take, EffectDef *effect) {
    for (int stage = 0; stage < EFFECT_STAGES; stage++) {
        const int start = effect->ticks * stage * CLIP_RATE_HZ / (CLIP_TICK_HZ * EFFECT_STAGES);
        const uint8_t peak = (uint8_t)MIN(ceil(track_peak(take, start) * LEVEL_FULL), UINT8_MAX);
        effect->peaks[stage] = MAX(effect->peaks[stage], peak);
    }
}

void effect_add(const char *name, Track **takes, int count, Compiled *bank) {
    EffectDef effect = {.takes = (uint8_t)count};
    for (int take = 0; take < count; take++) {
        Track *track = takes[take];
        Packed packed = pack_clip(track->samples, track->length, bank->quality);
        const uint16_t clip = compiled_add_clip(bank, name, track, &packed, &bank->effects_loss);
        if (take == 0) {
            effect.first_clip = clip;
            compiled_audition(bank, name, track->samples, track->length);
        }
        effect.ticks = MAX(effect.ticks, track_ticks(track));
    }
    for (int take = 0; take < count; take++) {
        measure_peaks(takes[take], &effect);
    }
    compiled_add_effect(bank, name, &effect);
}

void effect_render(const Recipe *recipe, Compiled *bank) {
    g_autoptr(GPtrArray) takes = g_ptr_array_new_with_free_func(g_free);
    for (int take = 0; take < (int)text_value(&recipe->takes, 1); take++) {
        g_ptr_array_add(takes, render_take(recipe, take));
        set_level(recipe, takes->pdata[take]);
    }
    effect_add(recipe->name, (Track **)takes->pdata, (int)takes->len, bank);
}
