// Linked into the cart ahead of everything else. Its alignment moves all the ROM_DATA tables to
// addresses just past the end of memory, so that reading one in place traps. Inside memory, where
// the linker would put the first few, such a read would give zeros.
#include "ffi/rom.h"

ROM_DATA __attribute__((used, aligned(MEMORY_BYTES))) const uint8_t rom_first_table = 1;
