// Follows the prover's way through a floor in the running game, with no bomb,
// rope or damage. It tries each macro on a copy of the game first, and if a
// lift or a creature spoils it, lines up exactly, waits, or takes another.
#pragma once

#include "tools/bot/pilot.h"

// Plays from a floor's start until the next is entered or the run is won.
// Returns false, with the player at rest, if no macro makes progress.
bool router_play_floor(Pilot *pilot);
