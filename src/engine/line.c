#include "engine/line.h"

#include "engine/fixed.h"

void line_add_char(Line *line, char character) {
    if (line->length < line->capacity) {
        line->text[line->length++] = character;
    }
}

void line_add(Line *line, const char *text) {
    for (; *text; text++) {
        line_add_char(line, *text);
    }
}

static void add_number(Line *line, uint32_t number, uint32_t base, int least_digits) {
    uint32_t place = 1;
    for (; number / place >= base; place *= base) {
        least_digits--;
    }
    for (; least_digits > 1; least_digits--) {
        line_add_char(line, '0');
    }
    for (; place > 0; place /= base) {
        line_add_char(line, "0123456789abcdef"[number / place % base]);
    }
}

void line_add_decimal(Line *line, const char *label, uint32_t number) {
    line_add(line, label);
    add_number(line, number, 10, 1);
}

void line_add_hex(Line *line, const char *label, uint32_t number, int least_digits) {
    line_add(line, label);
    add_number(line, number, 16, least_digits);
}

void line_add_time(Line *line, const char *label, uint32_t ticks) {
    const uint32_t seconds = ticks / TICKS_PER_SECOND;
    line_add_decimal(line, label, seconds / 60);
    line_add_char(line, ':');
    add_number(line, seconds % 60, 10, 2);
}
