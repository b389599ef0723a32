// What lies between the floor and the eye.
#pragma once

#include "view/scene.h"

LayerPainter air_paint_motes;  // the chapter's dust, snow or embers, at two depths
LayerPainter air_paint_fringe; // shapes that hang from the top of the view, close by
