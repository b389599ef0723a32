// How each mark of the legend looks to a designer: in Tiled, and in `make room`'s picture.
#pragma once

#include "tools/tiled/picture.h"

// Lists every mark of the legend, with those that are used together side by side.
GString *marks_in_order(void);

// A few words on what a mark is.
const char *marks_meaning(char mark);

// Draws one tile, with its top left at (x, y).
void marks_draw(Picture *picture, char mark, int x, int y);
