// A bot that robs a shop, by a plan. Too far off for the keeper to mind, it lights a bomb and
// holds it, and throws it so that it goes off as it lands. It finishes him while he reels, takes
// what has fallen from the shelves, and leaves by the exit.
#pragma once

#include "tools/bot/pilot.h"

// Plays from a floor's start. Returns how many wares it got away with: 0 if the plan failed.
int robber_rob(Pilot *pilot);
