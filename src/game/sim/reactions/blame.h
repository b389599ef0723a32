// Who set something off. Blame starts with a player's act, and passes from each thing to whatever
// that hits, lights or drops: each such step is a link of a chain reaction.
//
// Only what a player is to blame for may change tiles. So nothing cuts the proven way by itself.
#pragma once

#include <stdint.h>

// A player's number from 1, and above that the count of links. 0 is nobody, and a bare number is
// that player's own act.
typedef uint8_t Blame;

#define BLAME_NOBODY 0
#define BLAME_LINK 8
#define BLAME_TICKS 240 // how long a thing carries it

static inline uint8_t blame_player(Blame blame) {
    return blame % BLAME_LINK;
}

static inline int blame_links(Blame blame) {
    return blame / BLAME_LINK;
}

// The count stops at its limit.
static inline Blame blame_next(Blame blame) {
    return blame == BLAME_NOBODY || blame > UINT8_MAX - BLAME_LINK ? blame : blame + BLAME_LINK;
}
