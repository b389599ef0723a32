// The cart's read-only storage. Art, sound and rooms live in passive data
// segments: inside the wasm file but outside linear memory, so they add
// nothing to the cost of a snapshot. Native builds link the same bytes.
// engine/rom.h is the manual.
#pragma once

#include <stddef.h>
#include <stdint.h>

// The most that `init` can hold in memory at once, and so the size limit of
// one texture page or one sound. The game state later takes the same bytes.
// A cart of one page passes a smaller one with -D.
#ifndef SCRATCH_BYTES
#define SCRATCH_BYTES 96256
#endif

// One bank for each asset compiler, and one for the tables below.
typedef enum { ROM_ROOMS, ROM_SPRITES, ROM_SOUNDS, ROM_TABLES, ROM_BANK_COUNT } RomBank;

// Copies `size` bytes from `offset` in a bank. Reading past its end traps.
void rom_read(RomBank bank, uint32_t offset, void *destination, uint32_t size);
#define ROM_READ_EXPORT "rom_read" // see rom_wasm.c

// A constant that is marked ROM_DATA takes no memory. It may hold pointers, to functions too. The
// cart cannot read it in place: copy it, or a part, with ROM_FETCH.
//
//     ROM_DATA static const Level levels[] = {...};
//     Level level;
//     ROM_FETCH(level, levels[i]);
#define ROM_SECTION "rom_tables"
#ifdef __wasm__
#define ROM_DATA __attribute__((section(ROM_SECTION)))
#else
#define ROM_DATA
#endif
#define ROM_FETCH(copy, original) rom_fetch(&(copy), &(original), sizeof(copy))

void rom_fetch(void *destination, const void *original, size_t size);
