// Lamplight, on a console that can only tint and dither. The back wall is drawn
// dark, and then again in brighter and smaller discs round each light; small
// pieces, such as the rock's crust, take the tint of the place where they are.
#pragma once

#include "view/scene.h"

// Lists the lights that reach a pane whose window and tiles are set.
void light_gather(Pane *pane, const Scene *scene);

// The chapter's tint for rock and scenery in a tile.
Tint light_on_tile(const Scene *scene, const Pane *pane, int x, int y);

LayerPainter light_paint_wall;
