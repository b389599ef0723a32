// The saved options. They change what is seen and heard, never the game.
//
// A save must not reach the state, so the state holds only the changes that have yet to be
// written. game/app/local.h applies them to what is saved.
#pragma once

#include <stdint.h>

// Saves hold these bits, so they keep their values.
typedef enum {
    OPTION_SHAKE = 1 << 0,
    OPTION_FLASHES = 1 << 1,
    OPTION_MUSIC = 1 << 2,
    OPTION_SOUND = 1 << 3,
} Option;

// One player's changes, as sets of Options. Left and right say what an option is to be. A says
// "the other way", and only the save knows which way that is, so that press is kept as a flip.
typedef struct {
    uint8_t on, off, flipped;
} OptionChanges;

// The options that are off after some changes.
static inline uint8_t options_off_after(OptionChanges changes, unsigned were_off) {
    return (uint8_t)(((were_off | changes.off) & ~(unsigned)changes.on) ^ changes.flipped);
}
