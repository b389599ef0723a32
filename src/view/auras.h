// What ails a body, shown on it: flames, and stars round a stunned head.
#pragma once

#include "view/scene.h"

LayerPainter auras_paint;
