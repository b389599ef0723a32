// The particles of fx/particles.h, and the motes that hang in the air.
#pragma once

#include "view/scene.h"

LayerPainter bursts_paint;
LayerPainter bursts_paint_scores;
