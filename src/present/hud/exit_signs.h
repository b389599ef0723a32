// Where a floor has two exits, says over each where it leads.
#pragma once

#include "present/scene.h"

LayerDrawer exit_signs_draw;
