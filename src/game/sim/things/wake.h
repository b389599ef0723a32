// Things wake as a player nears them, and sleep when every player has gone. This joins
// engine/entities/waking.h, which decides when, to the spawn tables and the store.
#pragma once

#include "game/sim/things/sleep.h"

// Moves each player's awake area, and wakes and puts to sleep whatever that takes in or leaves.
void wake_step(Game *game);
