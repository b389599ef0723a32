// Declares the function that draws each menu, as game/app/menus/pages.def names it.
#pragma once

#include "present/menus/rows.h"

// The canvas is set to the whole screen at UI_SCALE, and the backdrop has been drawn.
typedef void PageDrawer(Canvas *canvas, const Scene *scene);

// Each is in the file that its name starts with. Pages may share one.
// NOLINTBEGIN(readability-redundant-declaration)
#define SCREEN(name, draw, ...) PageDrawer draw;
#define PAGE(name, draw, ...) PageDrawer draw;
#include "game/app/menus/pages.def"
// NOLINTEND(readability-redundant-declaration)

// The picture behind the ending's captions, and behind the recap that follows them.
void ending_draw_backdrop(Canvas *canvas, const Scene *scene);
