// Finding room for a thing that is let go, fired or spawned beside rock.
#pragma once

#include "engine/world/body.h"
#include "game/tile.h"

// Leaves a body where it is if it fits there. Otherwise moves it as little as it can to line up
// with the sides, top or bottom of `origin`, the box of whatever it comes from. So a body no bigger
// than an origin that is clear of rock always finds room. Returns false if there is none.
bool placement_find(Body *body, Box origin, const Terrain *terrain);
