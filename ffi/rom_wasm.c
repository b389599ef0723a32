// rom_read for the cart, where each bank is a run of passive data segments.
#include "ffi/rom.h"
#include "ffi/rom_segment.h"

// Traps unless the segment exists and holds the whole range.
__attribute__((import_module(ROM_IMPORT_MODULE), import_name(ROM_IMPORT_NAME))) void
rom_copy(RomBank bank, uint32_t segment, void *destination, uint32_t offset, uint32_t size);

void rom_read(RomBank bank, uint32_t offset, void *destination, uint32_t size) {
    uint8_t *next = destination;
    do {
        const uint32_t start = offset % ROM_SEGMENT_BYTES;
        const uint32_t room = ROM_SEGMENT_BYTES - start;
        const uint32_t part = size < room ? size : room;

        rom_copy(bank, offset / ROM_SEGMENT_BYTES, next, start, part);
        next += part;
        offset += part;
        size -= part;
    } while (size > 0);
}

// The linker gives this the address of the first table.
extern const uint8_t rom_tables_start[] __asm__("__start_" ROM_SECTION);

void rom_fetch(void *destination, const void *original, size_t size) {
    rom_read(ROM_TABLES, (uintptr_t)original - (uintptr_t)rom_tables_start, destination, size);
}
