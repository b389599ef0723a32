// The parallax background. The back wall has openings, and through them two layers of distant
// scenery scroll more slowly than the floor. A landmark room or an arena has no wall at all, and
// has a brighter sky, shafts of light and scenery of its own.
#pragma once

#include "present/scene.h"

// Fills in the `openings` of a pane whose window is set.
void parallax_find_openings(Pane *pane, const Scene *scene);

// In this order, over the lit wall.
LayerDrawer parallax_draw_sky;
LayerDrawer parallax_draw_distance;
LayerDrawer parallax_draw_shafts;
LayerDrawer parallax_draw_edges;

// True if there is no wall behind this tile.
bool parallax_is_behind(const Scene *scene, int x, int y);
