// Short lines of text, built on the stack and drawn in the cart's own font.
// The font has all of printable ASCII but the small letters; its < > ^ _ are arrows.
#pragma once

#include "present/canvas.h"

#define GLYPH_ADVANCE_PX 7
#define GLYPH_HEIGHT_PX 10
#define TEXT_LINE_PX (GLYPH_HEIGHT_PX + 2)

// The characters whose places the arrows have taken.
enum { GLYPH_LESS_THAN = 1, GLYPH_GREATER_THAN, GLYPH_CARET, GLYPH_UNDERSCORE };

// Starts as {0}. What does not fit is left off.
typedef struct {
    char chars[64]; // ends with a zero
    int length;
} Text;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

void text_add_char(Text *text, char character);
void text_add(Text *text, const char *words);
void text_add_number(Text *text, uint32_t number);
void text_add_seed(Text *text, uint32_t seed);  // eight hex digits
void text_add_time(Text *text, uint32_t ticks); // as 12:05

bool text_starts_with(const char *words, const char *start);

// `y` is the top of the line. Small letters are drawn as capitals.
void text_draw(Canvas *canvas, const char *words, int x, int y, Align align, Tint tint);
int text_width(const char *words);

// As many whole words as fit a width of at least one glyph. Moves `words` on past them.
Text text_take_line(const char **words, int width_px);

// Fills a box with such lines, from its top left. Returns the y below the last.
int text_draw_wrapped(Canvas *canvas, const char *words, Box box, Tint tint);
