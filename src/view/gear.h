// Gear and trade: price tags, what gear shows in the world, and the words of
// whatever a player stands at or has just taken.
#pragma once

#include "view/board.h"

LayerPainter gear_paint_world; // over the bodies
LayerPainter gear_paint_tags;  // words over wares and folk

void gear_post_caption(Board *board);
