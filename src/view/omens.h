// How floor events show. Darkness is part of the lighting.
#pragma once

#include "view/scene.h"

LayerPainter omens_paint_air; // a gale's streaks, and the snores of a slumber

// The announcement, and a gold rush's clock, on the interface's window.
void omens_paint_banner(Canvas *canvas, const Scene *scene);
