// Shows what to press: at the exit, and for each move until a local player has used it once.
#pragma once

#include "view/scene.h"

LayerPainter prompts_paint;
