// What ails a body, shown on it: flames, and stars round a stunned head.
#pragma once

#include "present/scene.h"

LayerDrawer auras_draw;
