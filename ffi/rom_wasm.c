// The ROM for the cart, where each bank is a passive data segment.
#include "ffi/rom.h"

// C cannot express `memory.init`, so tools/rom finds this function by its export and replaces its
// body. This one only traps, in a way that keeps optimisers from inlining it or dropping a call.
__attribute__((export_name(ROM_READ_EXPORT), noinline, optnone)) void
rom_read(RomBank bank, uint32_t offset, void *destination, uint32_t size) {
    volatile uint8_t *bytes = destination;
    for (uint32_t i = 0; i < size; i++) {
        bytes[i] = (uint8_t)(bank + offset);
        if (bytes[i] == (uint8_t)(bank + offset)) {
            __builtin_trap();
        }
    }
}

// The linker gives this the address of the first table.
extern const uint8_t rom_tables_start[] __asm__("__start_" ROM_SECTION);

void rom_fetch(void *destination, const void *original, size_t size) {
    rom_read(ROM_TABLES, (uintptr_t)original - (uintptr_t)rom_tables_start, destination, size);
}
