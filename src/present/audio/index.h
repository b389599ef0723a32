// What the sound bank holds. The index follows the clips in the ROM, so that
// more sounds cost no memory; whoever plays one keeps a copy of its row.
#pragma once

#include "sounds.h"

static inline EffectDef index_effect(Sound sound) {
    EffectDef effect;
    rom_read(ROM_SOUNDS, EFFECTS_OFFSET + (sound - 1U) * (uint32_t)sizeof effect, &effect,
             sizeof effect);
    return effect;
}

static inline PieceDef index_piece(Piece piece) {
    PieceDef def;
    rom_read(ROM_SOUNDS, PIECES_OFFSET + (piece - 1U) * (uint32_t)sizeof def, &def, sizeof def);
    return def;
}

// The handle of a piece's bar, which counts from 0 in playing order.
static inline uint16_t index_bar(const PieceDef *piece, int bar) {
    uint16_t clip;
    rom_read(ROM_SOUNDS, BARS_OFFSET + (uint32_t)(piece->first_bar + bar) * (uint32_t)sizeof clip,
             &clip, sizeof clip);
    return clip;
}
