#include "present/text.h"

#include "engine/digits.h"
#include "engine/fixed.h"

void text_add_char(Text *text, char character) {
    if (text->length < COUNT_OF(text->chars) - 1) {
        text->chars[text->length++] = character;
    }
}

void text_add(Text *text, const char *words) {
    for (; *words; words++) {
        text_add_char(text, *words);
    }
}

void text_add_number(Text *text, uint32_t number) {
    text_add(text, digits_of(number, 10, 1).chars);
}

void text_add_seed(Text *text, uint32_t seed) {
    text_add(text, digits_of(seed, 16, 8).chars);
}

void text_add_time(Text *text, uint32_t ticks) {
    const uint32_t seconds = ticks / TICKS_PER_SECOND;
    text_add(text, digits_of(seconds / 60, 10, 1).chars);
    text_add_char(text, ':');
    text_add(text, digits_of(seconds % 60, 10, 2).chars);
}

bool text_starts_with(const char *words, const char *start) {
    while (*start && *start == *words) {
        start++;
        words++;
    }
    return !*start;
}

// The font's frames are ASCII from the space without the small letters, and then the GLYPH_ codes.
static uint32_t frame_of(char character) {
    const int small_letters = 'z' - 'a' + 1;
    if (character < ' ') {
        return (uint32_t)('~' - ' ' - small_letters + character);
    }
    if (character > 'z') {
        return (uint32_t)(character - ' ' - small_letters);
    }
    return (uint32_t)((character >= 'a' ? character - 'a' + 'A' : character) - ' ');
}

int text_width(const char *words) {
    int width = 1; // the last glyph's outline
    for (; *words; words++) {
        width += GLYPH_ADVANCE_PX;
    }
    return width;
}

void text_draw(Canvas *canvas, const char *words, int x, int y, Align align, Tint tint) {
    x -= text_width(words) * (int)align / 2;
    canvas->tint = tint;
    // To stay legible, type thins less than what it is on, and small type not at all.
    const int thinning = canvas->thinning;
    canvas->thinning = canvas->window.scale > 1 ? thinning * 2 / 3 : 0;
    for (; *words; words++, x += GLYPH_ADVANCE_PX) {
        if (*words != ' ') {
            canvas_sprite(canvas, SPRITE_FONT, frame_of(*words), x, y, false);
        }
    }
    canvas->thinning = thinning;
}

Text text_take_line(const char **words, int width_px) {
    const char *from = *words;
    Text line = {0};
    const int most = int_min(width_px / GLYPH_ADVANCE_PX, COUNT_OF(line.chars) - 1);
    int end = 0; // of the last whole word
    while (from[line.length] && line.length < most) {
        text_add_char(&line, from[line.length]);
        end = from[line.length] == ' ' || !from[line.length] ? line.length : end;
    }
    line.length = end > 0 ? end : line.length;
    line.chars[line.length] = 0;
    *words = from + line.length + (from[line.length] == ' ');
    return line;
}

int text_draw_wrapped(Canvas *canvas, const char *words, Box box, Tint tint) {
    int y = box.top;
    for (; *words; y += TEXT_LINE_PX) {
        text_draw(canvas, text_take_line(&words, box.right - box.left).chars, box.left, y,
                  ALIGN_LEFT, tint);
    }
    return y;
}
