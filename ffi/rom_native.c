// rom_read for tools and tests, where the assembler includes the banks' files as they are.
#include "ffi/rom.h"

#include <stddef.h>
#include <string.h>

// The labels are spelt out because some platforms would put an underscore before a C name.
#define INCLUDE_BANK(name, file)                                                                   \
    __asm__(".text\n" #name "_start: .incbin \"" file "\"\n" #name "_end:\n.balign 16\n");         \
    extern const uint8_t name##_start[] __asm__(#name "_start");                                   \
    extern const uint8_t name##_end[] __asm__(#name "_end")

INCLUDE_BANK(rom_rooms, ROOMS_FILE);
INCLUDE_BANK(rom_sprites, SPRITES_FILE);
INCLUDE_BANK(rom_sounds, SOUNDS_FILE);

static const struct {
    const uint8_t *start, *end;
} banks[ROM_BANK_COUNT] = {
    [ROM_ROOMS] = {rom_rooms_start, rom_rooms_end},
    [ROM_SPRITES] = {rom_sprites_start, rom_sprites_end},
    [ROM_SOUNDS] = {rom_sounds_start, rom_sounds_end},
};

void rom_read(RomBank bank, uint32_t offset, void *destination, uint32_t size) {
    if (bank >= ROM_BANK_COUNT ||
        (uint64_t)offset + size > (uintptr_t)banks[bank].end - (uintptr_t)banks[bank].start) {
        __builtin_trap();
    }
    memcpy(destination, banks[bank].start + offset, size);
}

void rom_fetch(void *destination, const void *original, size_t size) {
    memcpy(destination, original, size);
}
