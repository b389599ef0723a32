// The contract between rom_wasm.c and tools/rom, which adds the ROM to the linked cart.
#pragma once

// Banks are cut into segments of this size, since binaryen 108 rejects one that is larger than
// linear memory. A bank's last segment is always shorter, and may be empty.
#define ROM_SEGMENT_BYTES 65536u

// C cannot express `memory.init`, so the cart imports the one function that needs it, and
// tools/rom replaces that import with a definition.
#define ROM_IMPORT_MODULE "rom"
#define ROM_IMPORT_NAME "copy"
