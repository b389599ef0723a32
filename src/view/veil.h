// What covers the whole world at times.
#pragma once

#include "view/scene.h"

LayerPainter veil_paint_darkness; // on a dark floor, all that no light reaches
LayerPainter veil_paint_flash;    // the first instant of a blast
LayerPainter veil_paint_iris;     // opens from the entrance, and closes on the exit
