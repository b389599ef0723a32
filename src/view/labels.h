// Words about things: price tags, shouts, and the caption of whatever a player stands at or has
// just taken.
#pragma once

#include "view/board.h"

LayerPainter labels_paint;

void labels_post_caption(Board *board);
