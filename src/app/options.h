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

// Left and right put an option in one of the sets. A means "the other way", and the state does
// not know which way that is, so for an option in neither set it is kept as a flip. Above the
// flips' bits is a tag, drawn once a power-on, by which a save knows those that it has taken in.
typedef struct {
    uint8_t on, off;
    uint16_t flips;
} OptionChanges;

// The options that are off, given a save's and the last flips that it took in.
static inline unsigned options_off_after(OptionChanges changes, unsigned were_off,
                                         unsigned flips_taken) {
    const bool same_tag = flips_taken >> OPTION_BITS == (unsigned)changes.flips >> OPTION_BITS;
    const unsigned flips = (changes.flips ^ (same_tag ? flips_taken : 0)) % (1 << OPTION_BITS);
    return ((were_off ^ flips) | changes.off) & ~(unsigned)changes.on;
}
