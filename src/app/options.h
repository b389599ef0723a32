// The switches for comfort. They change what is seen and heard, never the game.
//
// A save must not reach the state, so the state holds only what each player has
// changed since power-on. app/local.h falls back on the save for the rest.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Saves hold these bits, so they keep their values.
typedef enum {
    OPTION_SHAKE = 1 << 0,
    OPTION_FLASHES = 1 << 1,
    OPTION_MUSIC = 1 << 2,
    OPTION_SOUND = 1 << 3,
} Option;

#define OPTION_BITS 4

// One player's changes since power-on. Left and right say what an option is to be, and so put it in
// `off` or `on`. A says "the other way", and of an option in neither set only the save knows which
// way that is, so the press is kept as a flip.
//
// Writing a flip to the save must not apply it twice. So the save keeps the `flips` that it last
// took in, and their upper bits hold a tag, drawn once a power-on, to tell them from older ones.
typedef struct {
    uint8_t on, off;
    uint16_t flips; // Options in the low OPTION_BITS, and the tag above; or 0
} OptionChanges;

// The options that are off, given a save's and the `flips` that it last took in.
static inline unsigned options_off_after(OptionChanges changes, unsigned were_off,
                                         unsigned flips_taken) {
    const bool same_tag = flips_taken >> OPTION_BITS == (unsigned)changes.flips >> OPTION_BITS;
    const unsigned new_flips = (changes.flips ^ (same_tag ? flips_taken : 0)) % (1 << OPTION_BITS);
    return ((were_off ^ new_flips) | changes.off) & ~(unsigned)changes.on;
}
