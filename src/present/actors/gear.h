// What a player's gear shows in the world: a cord, wings, the needle, and the jar's view into pots.
#pragma once

#include "present/scene.h"

LayerDrawer gear_draw;
