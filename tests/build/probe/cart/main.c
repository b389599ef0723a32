// A tiny cart that stands in for the game when the tests try out the build.
#include "ffi/rom.h"

#define EXPORT(name) __attribute__((export_name(name)))

static uint8_t buffer[SCRATCH_BYTES];

// Also gives the cart an active segment, which the ROM's segments must be numbered after.
static const char canary[] = "canary";

EXPORT("canary") const char *probe_canary(void) {
    return canary;
}

EXPORT("read") const uint8_t *probe_read(RomBank bank, uint32_t offset, uint32_t size) {
    rom_read(bank, offset, buffer, size);
    return buffer;
}

// Uses a little over 256 bytes of stack for each level, and writes to them all.
EXPORT("descend") uint8_t probe_descend(int levels) {
    volatile uint8_t frame[256];
    for (unsigned i = 0; i < sizeof frame; i++) {
        frame[i] = 0xff;
    }
    if (levels > 1) {
        frame[1] = probe_descend(levels - 1);
    }
    return frame[0];
}
