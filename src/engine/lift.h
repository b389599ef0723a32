// Forwards to the header's new place, with the game's tiles. Nothing in the engine includes this.
#pragma once

#include "engine/world/lift.h"
#include "game/tile.h"
