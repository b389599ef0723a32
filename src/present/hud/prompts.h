// Draws each local player's advice over their head, moved clear of price tags, shouts, players'
// numbers and the others' advice.
#pragma once

#include "present/scene.h"

LayerDrawer prompts_draw;
