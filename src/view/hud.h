// What is always on the screen during a run: supplies, floor, time and seed, and
// the lines that split it.
#pragma once

#include "view/scene.h"

void hud_paint(Canvas *canvas, const Scene *scene);
