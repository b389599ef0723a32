#include "sim/words.h"

#include "ffi/rom.h"

void words_of_cause(int cause, Words *words) {
    rom_read(ROM_WORDS, (uint32_t)cause * (uint32_t)sizeof *words, words, sizeof *words);
}
