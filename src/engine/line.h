// Builds a line of text, for the screen or the console's log. There is no libc, so no snprintf.
//
//     Line line = LINE_ON_STACK;
//     line_add_decimal(&line, "FLOOR ", 3);
//     line_add_time(&line, " IN ", 7500); // line.text is now "FLOOR 3 IN 2:05"
#pragma once

#include "engine/util.h"

// What does not fit is dropped. No zero is written, so a line may be built in part of a buffer.
typedef struct {
    char *text;
    size_t capacity, length;
} Line;

// An empty line whose text always ends with a zero. It lasts until the end of the enclosing block,
// so a function must not return one: it fills in its caller's.
#define LINE_ON_STACK ((Line){.text = (char[64]){0}, .capacity = 63})

void line_add(Line *line, const char *text);
void line_add_char(Line *line, char character);

// Each adds the label, and then the number.
void line_add_decimal(Line *line, const char *label, uint32_t number);
void line_add_hex(Line *line, const char *label, uint32_t number, int least_digits);
void line_add_time(Line *line, const char *label, uint32_t ticks); // as minutes and seconds

static inline bool string_starts_with(const char *text, const char *start) {
    while (*start && *start == *text) {
        start++;
        text++;
    }
    return !*start;
}
