// Draws the Abyss's collapse: dust over all that it has reached, and grit that falls ahead of it.
#pragma once

#include "present/scene.h"

LayerDrawer collapse_draw;
