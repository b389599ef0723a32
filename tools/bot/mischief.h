// A bot that looks for a chain reaction. Along its way through a floor it tries throwing bombs,
// throwing whatever is lying there, and pushing, each on a copy of the game.
#pragma once

#include "tools/bot/pilot.h"

// Returns a pilot that has just set off and outlived a chain whose first three links are each of
// one kind of thing, with `wanted` among them; or NULL.
Pilot *mischief_find_chain(RunSetup run, ThingKind wanted);
