// Shows a local player the button for a move, until they have used it once.
#pragma once

#include "view/scene.h"

LayerPainter prompts_paint;
