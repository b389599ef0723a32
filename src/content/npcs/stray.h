// The lost apprentice stays where she is put, and calls when anyone is near.
#pragma once

#include "content/define.h"

// For so many rescues each player is sent gear, unless an apprentice has been fed to an altar.
#define STRAYS_FOR_GIFT 3

typedef struct {
    uint8_t rescued; // stops at its limit
    uint8_t thanks;  // gifts sent so far
} Strays;
FEATURE_STATE(Strays, strays_of, STRAY);

// How many have been brought to an exit in this run.
static inline int strays_rescued(const Game *game) {
    return strays_of(game)->rescued;
}
