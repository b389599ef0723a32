// How floor events show. Darkness is in light.h and veil.h.
#pragma once

#include "view/board.h"

LayerPainter omens_paint_air; // a gale's streaks, and the snores of a slumber

// The announcement, and a gold rush's clock.
void omens_post(Board *board);
