// The switches for comfort. They change what is seen and heard, never the game.
//
// A save must not reach the state, so the state holds only what each player has
// changed since power-on. app/local.h falls back on the save for the rest.
#pragma once

#include <stdint.h>

// Saves hold these bits, so they keep their values.
typedef enum {
    OPTION_SHAKE = 1 << 0,
    OPTION_FLASHES = 1 << 1,
    OPTION_MUSIC = 1 << 2,
    OPTION_SOUND = 1 << 3,
} Option;

// An option in neither set is as the player's save has it.
typedef struct {
    uint8_t on, off;
} OptionChanges;

// The options that are off, given those that were.
static inline unsigned options_off_after(OptionChanges changes, unsigned were_off) {
    return (were_off | changes.off) & ~(unsigned)changes.on;
}
