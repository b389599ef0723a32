// Draws the effects of a player's gear: a tool's cord, wings, an arrow toward the exit, and the
// contents of containers nearby.
#pragma once

#include "present/scene.h"

LayerDrawer gear_draw;
