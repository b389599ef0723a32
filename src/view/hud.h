// What is written over the game while it is played.
#pragma once

#include "view/scene.h"

// In the world: players' numbers, markers for those out of sight, and the exit's prompt.
LayerPainter hud_paint_markers;

// On the screen: supplies, floor, time, seed, the countdown and the words of signs.
void hud_paint(Canvas *canvas, const Scene *scene);
