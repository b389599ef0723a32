#include "engine/line.h"

#include "engine/digits.h"

void line_add(Line *line, const char *text) {
    for (; *text && line->length < line->capacity; text++) {
        line->text[line->length++] = *text;
    }
}

void line_add_decimal(Line *line, const char *label, uint32_t number) {
    line_add(line, label);
    line_add(line, digits_of(number, 10, 1).chars);
}

void line_add_hex(Line *line, const char *label, uint32_t number, int digits) {
    line_add(line, label);
    line_add(line, digits_of(number, 16, digits).chars);
}
