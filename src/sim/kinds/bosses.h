// The behaviours that bosses.def names.
#pragma once

#include "sim/thing_kinds.h"

#define BOSS_TRAITS                                                                                \
    (TRAIT_LIVING | TRAIT_HOSTILE | TRAIT_HEAVY | TRAIT_FIREPROOF | TRAIT_PHASES | TRAIT_ROAMS)

Think old_gulp_think, dowager_think, great_plumb_think, corpse_candle_think, shock_wave_think;

extern const Reactions boss_reactions, great_plumb_reactions, corpse_candle_reactions;
