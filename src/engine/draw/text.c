#include "engine/draw/text.h"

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

static int length_of(const char *words) {
    int length = 0;
    while (words[length]) {
        length++;
    }
    return length;
}

int text_width(const char *words) {
    return length_of(words) * GLYPH_ADVANCE_PX + 1;
}

static void draw_glyphs(Canvas *canvas, const char *words, int count, int x, int y, Tint tint) {
    canvas->tint = tint;
    // To stay legible, text fades less than the panel behind it, and at 1x not at all.
    const int fade = canvas->fade;
    canvas->fade = canvas->window.scale > 1 ? fade * 2 / 3 : 0;
    for (int i = 0; i < count; i++, x += GLYPH_ADVANCE_PX) {
        if (words[i] != ' ') {
            canvas_sprite(canvas, canvas->font, frame_of(words[i]), x, y, false);
        }
    }
    canvas->fade = fade;
}

void text_draw(Canvas *canvas, const char *words, int x, int y, Align align, Tint tint) {
    draw_glyphs(canvas, words, length_of(words), x - text_width(words) * (int)align / 2, y, tint);
}

// The length of as many whole words as fit, or of part of a first word that does not.
static int fitting_length(const char *words, int most) {
    int length = 0;
    int whole_words = 0;
    while (words[length] && length < most) {
        length++;
        if (words[length] == ' ' || !words[length]) {
            whole_words = length;
        }
    }
    return whole_words > 0 ? whole_words : length;
}

int text_draw_wrapped(Canvas *canvas, const char *words, Box box, Tint tint) {
    int y = box.top;
    for (; *words; y += TEXT_LINE_PX) {
        const int length = fitting_length(words, (box.right - box.left) / GLYPH_ADVANCE_PX);
        draw_glyphs(canvas, words, length, box.left, y, tint);
        words += length + (words[length] == ' ');
    }
    return y;
}
