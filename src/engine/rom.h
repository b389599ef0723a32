// Read-only data that takes no memory. The console copies all of linear memory at every tick, so
// art, sound, levels and big tables are kept outside it, in the wasm file's passive data segments.
// That is the ROM. Nothing can point into it: the cart copies out the part that it needs.
//
// - A table is a C constant marked ROM_DATA. It may hold pointers, to functions too. ROM_FETCH
//   copies it, or any part of it. It must never be read in place.
// - A bank is a file that the build adds whole. rom_read() copies bytes from one.
//
//     #include "engine/rom.h"
//
//     typedef struct {
//         uint32_t offset, size; // in the bank of rooms
//     } Level;
//     ROM_DATA static const Level levels[] = {{0, 600}, {600, 450}};
//
//     void load_level(int number, uint8_t tiles[600]) {
//         Level level;
//         ROM_FETCH(level, levels[number]);
//         rom_read(ROM_ROOMS, level.offset, tiles, level.size);
//     }
//
// A read costs far more than one from memory, so keep it out of inner loops. It always gives the
// same bytes, so update() may read as freely as render().
//
// C has no way to make a passive segment. A cart that reads the ROM links ffi/rom_wasm.c, and
// tools/rom then adds the segments to the linked file, as mk/cart.mk shows. A native program links
// ffi/rom_native.c instead. A cart that never reads the ROM needs none of these.
#pragma once

#include "ffi/rom.h"
