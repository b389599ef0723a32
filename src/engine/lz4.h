// Decompresses LZ4, straight from the ROM. The format is that of one LZ4 "block", which liblz4's
// LZ4_compress_HC() writes: bytes to copy as they are, alternating with repeats of earlier output.
//
//     const uint32_t size = lz4_decode(ROM_SPRITES, at, packed_bytes, scratch, SCRATCH_BYTES);
#pragma once

#include "ffi/rom.h"

// Decodes the block of `packed_bytes` at offset `at` in a bank, and returns how many bytes that
// gave. The result is 0 if the block is damaged, or holds more than `capacity` bytes.
uint32_t lz4_decode(RomBank bank, uint32_t at, uint32_t packed_bytes, uint8_t *out,
                    uint32_t capacity);
