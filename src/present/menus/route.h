// The recap's picture of the campaign: a box for each floor, lit where the party went.
#pragma once

#include "present/scene.h"

#define ROUTE_HEIGHT_PX 26

// Centred on the screen. A side chapter is under the one whose place it takes.
void route_draw(Canvas *canvas, const Game *game, int top);

// Adds the last word of a chapter's name.
void line_add_short_name(Line *line, Chapter chapter);
