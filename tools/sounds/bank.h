// Collects clips and the tables that index them, and writes sounds.bin and sounds.h.
#pragma once

#include "tools/sounds/track.h"

#include <glib.h>

typedef struct {
    const char *wav_folder; // where to put a copy of each sound to listen to, or NULL
    int clip_count;
    GByteArray *clips, *effects, *pieces, *bars; // the parts of sounds.bin
    GString *effect_names, *piece_names;
} Bank;

Bank bank_new(const char *wav_folder);
void bank_free(Bank *bank);

// Returns the clip's handle, and leaves in `track` what the cart will decode.
uint16_t bank_add_clip(Bank *bank, Track *track);

void bank_add_effect(Bank *bank, const char *name, const EffectDef *effect);

// `bars` has the handle of each bar, in playing order. The bank decides `piece->first_bar`.
void bank_add_piece(Bank *bank, const char *name, const PieceDef *piece, const uint16_t *bars);

// Writes NAME.wav, if the bank has a folder for them.
void bank_audition(const Bank *bank, const char *name, const double *samples, int count);

void bank_write(const Bank *bank, const char *folder);
