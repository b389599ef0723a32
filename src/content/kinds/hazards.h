// The behaviours that hazards.def names.
#pragma once

#include "content/define.h"

// Blows spring a trap, and only blasts and boulders wreck it.
#define TRAP_TRAITS (TRAIT_ANCHORED | TRAIT_HOSTILE | TRAIT_FIREPROOF)
bool trap_on_blow(Game *game, Thing *trap, Blow *blow);

// Starts a stone falling from the roof over a pair of feet, if the roof is near enough to see.
void ambush_loosen_roof(Game *game, Fixed x, Fixed y);

// Springs the trap that guards an idol, as it leaves its altar: in the mines a boulder, and
// elsewhere a curse.
void idol_trap_spring(Game *game, const Thing *idol);

// Starts any crumbling tile under a body.
void crumble_under(Game *game, const Body *body);
