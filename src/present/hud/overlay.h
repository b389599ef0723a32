// The debug overlay: collision boxes, resident chunks and hashes.
#pragma once

#include "present/scene.h"

LayerDrawer overlay_draw_boxes;

// Over everything, menus too.
void overlay_draw(Canvas *canvas, const Scene *scene);
