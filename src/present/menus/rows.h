// Draws the rows of a menu.
#pragma once

#include "game/app/menus/menu.h"
#include "present/ui/widgets.h"

#define ROW_PX 13

// A row's words on this console: quitting says that it saves only if it does.
Strings rows_name(const App *app, Phrase row);

int rows_height(const App *app);

// The highlight behind a chosen row, centred on x.
void rows_draw_bar(Canvas *canvas, int x, int y, int half_width);

// The open menu's rows, centred on x.
void rows_draw(Canvas *canvas, const App *app, int x, int y, int half_width);
