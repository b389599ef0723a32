// Draws the particles of present/fx/particles.h.
#pragma once

#include "present/scene.h"

LayerDrawer bursts_draw;
LayerDrawer bursts_draw_scores; // the worth of treasure, as it is taken
