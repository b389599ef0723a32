// What the game tells the players as they go.
#pragma once

#include "view/scene.h"

// In the world: players' numbers, markers for those out of sight, and the exit's prompt.
LayerPainter notices_paint_markers;

// On the screen: the chapter's name, the words of signs, and the exit's countdown.
void notices_paint(Canvas *canvas, const Scene *scene);
