// In a party, each player's number: over their head or, if they are out of sight, at the pane's
// edge with an arrow toward them.
#pragma once

#include "view/scene.h"

LayerPainter markers_paint;
