// Creatures, treasure, tools and traps.
#pragma once

#include "view/scene.h"

LayerPainter things_paint_ropes; // behind every other body
LayerPainter things_paint_loose;
LayerPainter things_paint_held; // in front of whoever holds them
