// Chain reactions: passing blame from thing to thing, and counting the links.
#pragma once

#include "game/sim/game.h"

// Gives a thing blame as it is, with its time afresh. What burns a fuse does so on every tick.
static inline void chain_blame(Thing *thing, Blame blame) {
    thing->blame = blame;
    thing->blame_ticks = blame ? BLAME_TICKS : 0;
}

// Something with this blame has acted on a thing, which becomes the next link. If it is nobody's,
// the thing keeps what it had.
void chain_pass(Game *game, Thing *thing, Blame blame);

// From this many links on, each is an EVENT_CHAIN.
#define CHAIN_NOTABLE_LINKS 3

// For a link that more than one kind of thing has been.
#define CHAIN_MIXED_KINDS UINT16_MAX
