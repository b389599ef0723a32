// Builds a line for the console's log. There is no libc, and so no snprintf.
#pragma once

#include <stddef.h>
#include <stdint.h>

// Text that does not fit is dropped, and none is terminated.
typedef struct {
    char *text;
    size_t capacity, length;
} Line;

void line_add(Line *line, const char *text);

// Each adds the label, and then the number.
void line_add_decimal(Line *line, const char *label, uint32_t number);
void line_add_hex(Line *line, const char *label, uint32_t number, int digits);
