// Full-screen effects: darkness, the flash of a blast, and the iris between floors.
#pragma once

#include "present/scene.h"

LayerDrawer screen_effects_draw_darkness; // on a dark floor, all that no light reaches
LayerDrawer screen_effects_draw_flash;    // the first instant of a blast
LayerDrawer screen_effects_draw_iris;     // opens from the entrance, and closes on the exit
