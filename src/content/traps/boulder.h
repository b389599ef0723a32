#pragma once

#include "game/sim/game.h"

// Springs the trap that guards an idol, as it leaves its altar: in the mines a boulder, and
// elsewhere a curse.
void idol_trap_spring(Game *game, const Thing *idol);
