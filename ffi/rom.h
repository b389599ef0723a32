// The cart's read-only storage. Art, sound and rooms live in passive data
// segments: inside the wasm file but outside linear memory, so they add
// nothing to the cost of a snapshot. Native builds link the same bytes.
#pragma once

#include <stdint.h>

// The most that `init` can hold in memory at once, and so the size limit of
// one texture page or one sound. The game state later takes the same bytes.
#define SCRATCH_BYTES 96256

// One bank for each asset compiler.
typedef enum { ROM_ROOMS, ROM_SPRITES, ROM_SOUNDS, ROM_WORDS, ROM_BANK_COUNT } RomBank;

// Copies `size` bytes from `offset` in a bank. Reading past its end traps.
void rom_read(RomBank bank, uint32_t offset, void *destination, uint32_t size);
