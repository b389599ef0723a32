// Words about things: price tags, shouts, and the caption of whatever a player stands at or has
// just taken.
#pragma once

#include "view/board.h"

LayerPainter labels_paint;

// True if a tag or a shout is in this box of the floor.
bool labels_overlap(const Game *game, Box box);

void labels_post_caption(Board *board);
