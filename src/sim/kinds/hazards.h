// The behaviours that hazards.def names.
#pragma once

#include "sim/thing_kinds.h"

Think dart_trap_think, boulder_think, crumble_think;

// Springs the trap that guards an idol, as it leaves its altar.
void idol_trap_spring(Game *game, const Thing *idol);

// Starts any crumbling tile under a body.
void crumble_under(Game *game, const Body *body);
