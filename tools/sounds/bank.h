// Collects clips and the tables that index them, and writes sounds.bin,
// sounds.h and sounds.c.
#pragma once

#include "track.h"

#include <glib.h>

typedef struct {
    const char *wav_folder; // where to put a copy of each sound to listen to, or NULL
    int clip_count;
    GByteArray *rom;
    GString *effect_names, *effect_rows, *piece_names, *piece_rows;
} Bank;

Bank bank_new(const char *wav_folder);
void bank_free(Bank *bank);

// Returns the clip's handle, and leaves in `track` what the cart will decode.
uint16_t bank_add_clip(Bank *bank, Track *track);

void bank_add_effect(Bank *bank, const char *name, const EffectDef *effect);
void bank_add_piece(Bank *bank, const char *name, const PieceDef *piece);

// Writes NAME.wav, if the bank has a folder for them.
void bank_audition(const Bank *bank, const char *name, const double *samples, int count);

void bank_write(const Bank *bank, const char *folder);
