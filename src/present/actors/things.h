// Draws creatures, treasure, tools and traps, each by its kind's ThingLook.
#pragma once

#include "game/sim/things/kind.h"
#include "present/scene.h"

LayerDrawer things_draw_ropes; // behind every other body
LayerDrawer things_draw_loose;
LayerDrawer things_draw_held;  // in front of whoever holds them
LayerDrawer things_draw_slain; // the flash of each that has just been killed
