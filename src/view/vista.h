// Depth. The back wall has openings, and through them two layers of distant
// storeys slide by more slowly than the floor. A landmark or an arena is all
// opening, with a brighter sky, shafts of light and marvels of its own.
#pragma once

#include "view/scene.h"

// Fills in the `openings` of a pane whose window is set.
void vista_find_openings(Pane *pane, const Scene *scene);

// In this order, over the lit wall.
LayerPainter vista_paint_sky;
LayerPainter vista_paint_distance;
LayerPainter vista_paint_shafts;
LayerPainter vista_paint_edges;

// True if there is no wall behind this tile.
bool vista_is_behind(const Scene *scene, int x, int y);
