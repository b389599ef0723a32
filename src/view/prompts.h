// Draws each local player's advice over their head, moved clear of price tags, shouts, players'
// numbers and the others' advice.
#pragma once

#include "view/scene.h"

LayerPainter prompts_paint;
