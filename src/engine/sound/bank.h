// The sounds in the ROM, as tools/sounds compiles them. A clip is one sound as the console sees
// it: a take (one version) of an effect, or a bar of a piece of music. Effects, pieces and clips
// count from 1, and the generated sounds.h names the first two. None of this takes any memory.
//
//     bank_load(scratch); // in init(); then mixer.h and music.h play them
//     const int jump_ticks = bank_effect(SOUND_JUMP).ticks;
#pragma once

#include "ffi/rom.h"
#include "ffi/zx.h"

#define CLIP_RATE_HZ ZX_SAMPLE_RATE
#define CLIP_TICK_HZ 60

// A rollback restarts a sound that began within it, so a playhead can lag the ticks by this many.
#define CLIP_LATE_TICKS 8

// Silence added on loading. If the console's audio thread finishes a clip before its main thread
// does, it plays the end again; with this margin the cart has stopped the channel first.
#define CLIP_PAD_SAMPLES ((CLIP_LATE_TICKS + 2) * CLIP_RATE_HZ / CLIP_TICK_HZ)
#define CLIP_MAX_SAMPLES (SCRATCH_BYTES / 2 - CLIP_PAD_SAMPLES)

// Levels are in 256ths of full scale. No music passes this peak, even where two bars overlap.
#define LEVEL_FULL 256
#define CLIP_MUSIC_PEAK 112

#define BANK_MAX_EFFECTS 255
#define BANK_MAX_PIECES 255
#define EFFECT_STAGES 8

// The bank begins with this, and then the sines of mdct.h and the clips of packing.h.
typedef struct {
    uint32_t clip_count;
    uint32_t effects, pieces, bars; // where the EffectDefs, PieceDefs and bars' clips begin
} BankHeader;

typedef struct {
    uint16_t first_clip; // that of the first take; the others follow it
    uint8_t takes;
    uint8_t ticks;
    uint8_t peaks[EFFECT_STAGES]; // the highest level from each eighth of `ticks` onward
} EffectDef;

typedef struct {
    uint16_t first_bar; // in the list of all pieces' bars
    uint16_t bar_count;
    uint8_t bar_ticks;
    uint8_t last_ticks; // how long the longest bar sounds, with its tail: under two bars
} PieceDef;

// Unpacks every clip and hands it to the console. Call it once, in init(), before loading any other
// sound. `scratch` is SCRATCH_BYTES long and aligned as a pointer. It also takes 5 KiB of stack.
void bank_load(void *scratch);

EffectDef bank_effect(int effect);
PieceDef bank_piece(int piece);

// The clip of a piece's bar, which counts from 0 in playing order.
uint16_t bank_bar(const PieceDef *piece, int bar);
