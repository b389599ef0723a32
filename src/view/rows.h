// The rows of a menu, and the frames that every screen puts round them.
#pragma once

#include "app/menu.h"
#include "view/widgets.h"

#define ROW_PX 13
#define PANEL_PADDING_PX 9
#define FOOTER_TOP_PX (UI_HEIGHT - 30)

int rows_height(const App *app);

// The open menu's rows, centred on x.
void rows_paint(Canvas *canvas, const App *app, int x, int y, int half_width);

// A whole page of settings: each row has its value beside it, and the footer explains it.
void rows_paint_settings(Canvas *canvas, const Scene *scene, Phrase heading);

// A panel in the middle of the screen, round contents that start at `top`.
void rows_paint_panel(Canvas *canvas, int half_width, int top, int height);

// A line at twice the size.
void rows_paint_heading(Canvas *canvas, const char *words, int x, int y, Tint tint);

// An empty strip along the bottom.
void rows_paint_footer(Canvas *canvas);
