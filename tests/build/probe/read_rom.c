// Prints a range of the native ROM: read_rom BANK OFFSET SIZE
#include <stdio.h>
#include <stdlib.h>

#include "ffi/rom.h"

static uint32_t number(const char *text) {
    return (uint32_t)strtoul(text, NULL, 10);
}

int main(int argc, char **argv) {
    static uint8_t buffer[SCRATCH_BYTES];
    if (argc != 4) {
        return EXIT_FAILURE;
    }
    const uint32_t size = number(argv[3]);
    rom_read((RomBank)number(argv[1]), number(argv[2]), buffer, size);
    return fwrite(buffer, 1, size, stdout) == size ? EXIT_SUCCESS : EXIT_FAILURE;
}
