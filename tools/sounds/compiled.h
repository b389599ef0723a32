// The sound bank while it is being compiled: clips, and the tables that index them.
// It is written as sounds.bin (src/engine/sound/bank.h has the layout) and sounds.h.
#pragma once

#include "tools/sounds/packing/stream.h"
#include "tools/sounds/text.h"
#include "tools/sounds/track.h"

#include <glib.h>

// What packing has cost one group of clips.
typedef struct {
    int clips, samples;
    guint bytes;
    double signal, noise; // energies
    double worst_db;      // the lowest ratio of signal to noise in any clip
    const char *worst;    // the name of its effect or piece
} Loss;

// The effect or piece that is being added, or was last.
typedef struct {
    GArray *clips; // of Packed
    EffectDef effect;
    PieceDef piece;
    uint16_t *bars;
} Latest;

typedef struct {
    const char *wav_folder; // where to put a copy of each sound to listen to, or NULL
    double quality;         // for pack_clip
    Stream clips;
    GByteArray *effects, *pieces, *bars;
    GString *effect_names, *piece_names;
    GChecksum *checksum; // of the unpacked samples
    Loss effects_loss, music_loss;
    int clip_count;
    Latest latest;
    GHashTable *paths; // of the source of each name in sounds.h
} Compiled;

Compiled compiled_new(const char *wav_folder, double quality);
void compiled_free(Compiled *bank);

// Call it before adding each effect or piece. It ends the program if the name is taken, or the bank
// is full.
void compiled_begin(Compiled *bank, Place place, const char *name, bool is_piece);

// Adds a clip, and takes ownership of it.
void compiled_add_packed(Compiled *bank, const Packed *clip);

// Adds a clip that was packed from `track`, notes in `loss` how they differ, and returns the
// clip's number. It takes the clip, and leaves in `track` what the cart will load.
uint16_t compiled_add_clip(Compiled *bank, const char *name, Track *track, Packed *clip,
                           Loss *loss);

void compiled_add_effect(Compiled *bank, const char *name, const EffectDef *effect);

// `bars` has the clip of each bar, in playing order. The bank decides `piece->first_bar`.
void compiled_add_piece(Compiled *bank, const char *name, const PieceDef *piece,
                        const uint16_t *bars);

// Writes NAME.wav, if the bank has a folder for them.
void compiled_audition(const Compiled *bank, const char *name, const double *samples, int count);

// Prints the size of the clips, and what packing lost.
void compiled_report(const Compiled *bank);

// No clip can be added after this.
void compiled_write(Compiled *bank, const char *folder);
