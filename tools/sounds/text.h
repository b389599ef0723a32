// What recipes and scores have in common: lines of words, `#` comments and
// `name=value` settings. Any fault ends the program with the file and line.
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stddef.h>

#define TEXT_MAX_BYTES 262144
#define TEXT_MAX_NUMBERS 8

typedef struct {
    const char *path;
    int number;
} Place;

typedef struct {
    Place place;
    char **words; // at least one, then NULL
} Line;

// The comma-separated values of a setting; `count` is 0 if it was not given.
typedef struct {
    int count;
    double at[TEXT_MAX_NUMBERS];
} Numbers;

// One setting that a kind of line accepts. A table ends with an empty row.
typedef struct {
    const char *name;
    size_t offset; // of its Numbers in the structure being filled
    double least, most;
    int count; // how many values it takes; 0 for a curve, which takes any number
    bool whole;
} Setting;

// Calls `on_line` for each line that has words. `path` must outlive any Place.
void text_read(const char *path, void (*on_line)(const Line *line, void *context), void *context);

// Reads the line's words from `first` on as settings of `target`.
void text_settings(const Line *line, int first, const Setting *table, void *target);

// Checks that `word` exists and can be part of a C name, and interns it.
const char *text_name(Place place, const char *word);

// The setting's first value, or `fallback` if it was not given.
double text_value(const Numbers *numbers, double fallback);

// A Place numbered 0 stands for the whole file.
_Noreturn void text_fail(Place place, const char *format, ...) G_GNUC_PRINTF(2, 3);
