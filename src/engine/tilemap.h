// Forwards to the header's new place, with the game's tiles. Nothing in the engine includes this.
#pragma once

#include "engine/world/tilemap.h"
#include "game/tile.h"

#define slot_of buffer_of
