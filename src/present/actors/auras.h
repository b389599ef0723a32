// Status effects: flames on whatever burns, and stars over whatever is stunned.
#pragma once

#include "present/scene.h"

LayerDrawer auras_draw;
