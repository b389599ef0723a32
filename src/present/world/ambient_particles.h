// Dust and foreground shapes, drawn in front of the level.
#pragma once

#include "present/scene.h"

LayerDrawer ambient_particles_draw_motes;  // the chapter's dust, snow or embers, at two depths
LayerDrawer ambient_particles_draw_fringe; // shapes that hang from the top of the view, close by
