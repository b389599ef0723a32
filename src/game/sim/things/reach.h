// Whether a blow can get from whoever deals it to what it would hit, or is stopped by rock.
#pragma once

#include "engine/world/body.h"
#include "game/tile.h"

// True if a straight line from `source` to some part of `target` is clear of rock, slopes and
// crushers. The target itself may be in rock, as a false wall is.
bool reach_is_clear(const Terrain *terrain, Box source, Box target);
