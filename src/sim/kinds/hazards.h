// The behaviours that hazards.def names.
#pragma once

#include "sim/thing_kinds.h"

// Blows spring a trap, and only blasts and boulders wreck it.
#define TRAP_RULES(behaviour)                                                                      \
    .think = (behaviour), .reactions = &trap_reactions, .health = 1,                               \
    .traits = TRAIT_ANCHORED | TRAIT_HOSTILE | TRAIT_FIREPROOF

Think dart_trap_think, boulder_think, crumble_think;
Think snare_think, puffball_think, jack_mine_think, steam_vent_think, saw_think;
Think icicle_think, acid_drip_think, acid_puddle_think, pendulum_think, watcher_think;
Think spear_think, flame_jet_think;
Think loose_roof_think, grave_hand_think, altar_curse_think;
Think midges_think, grudge_think, firedamp_think;

extern const Reactions trap_reactions, acid_reactions, midges_reactions;

// Starts a stone falling from the roof over a pair of feet, if the roof is near enough to see.
void ambush_loosen_roof(Game *game, Fixed x, Fixed y);

// Springs the trap that guards an idol, as it leaves its altar: in the mines a boulder, and
// elsewhere a curse.
void idol_trap_spring(Game *game, const Thing *idol);

// Starts any crumbling tile under a body.
void crumble_under(Game *game, const Body *body);
