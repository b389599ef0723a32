// The particles of fx/particles.h.
#pragma once

#include "view/scene.h"

LayerPainter bursts_paint;
LayerPainter bursts_paint_scores; // the worth of treasure, as it is taken
