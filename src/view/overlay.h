// What the lab shows over the game: collision boxes, resident chunks and hashes.
#pragma once

#include "view/scene.h"

LayerPainter overlay_paint_boxes;

// Over everything, menus too.
void overlay_paint(Canvas *canvas, const Scene *scene);
