// Draws text in a font of fixed width. To build the text, see engine/line.h.
//
//     text_draw(canvas, "GAME OVER", 240, 100, ALIGN_CENTRE, TINT_WHITE);
//
// The font is the sprite that was given to canvas_begin(). Its frames are ASCII from the space to
// the tilde, without the small letters, and then any others, which the characters 1, 2... draw.
#pragma once

#include "engine/draw/canvas.h"

// A frame is a pixel wider than the advance, because neighbours share a column of outline.
#define GLYPH_ADVANCE_PX 7
#define GLYPH_HEIGHT_PX 10
#define TEXT_LINE_PX (GLYPH_HEIGHT_PX + 2)

// Which part of the text is at x. The value is how many halves of its width lie to the left.
typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

// `y` is the top of the line. Small letters are drawn as capitals. The canvas keeps the tint.
void text_draw(Canvas *canvas, const char *words, int x, int y, Align align, Tint tint);
int text_width(const char *words);

// Fills a box from its top left, breaking lines between words. The box must be at least a glyph
// wide, and its bottom is ignored. Returns the y below the last line.
int text_draw_wrapped(Canvas *canvas, const char *words, Box box, Tint tint);
