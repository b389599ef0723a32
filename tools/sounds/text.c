#include "tools/sounds/text.h"

#include "tools/text/lines.h"

#include <stdlib.h>

// Skips what runs at exit, where a sanitizer would report all that is still in use.
static _Noreturn void quit(const GError *error) {
    g_printerr("%s\n", error->message);
    _Exit(EXIT_FAILURE);
}

void text_fail(Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    GError *error = NULL;
    problem(&error, place.path, place.number, 0, "%s", cause);
    quit(error);
}

// A comment starts at a word that begins with `#`, so F#4 is still a note.
static char **split_words(const char *text) {
    g_auto(GStrv) parts = g_strsplit_set(text, " \t", -1);
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    for (char **part = parts; *part && **part != '#'; part++) {
        if (**part) {
            g_strv_builder_add(words, *part);
        }
    }
    return g_strv_builder_end(words);
}

void text_read(const char *path, void (*on_line)(const Line *line, void *context), void *context) {
    GError *error = NULL;
    g_auto(GStrv) lines = lines_read(path, TEXT_MAX_BYTES, &error);
    if (!lines) {
        quit(error);
    }
    for (int i = 0; lines[i]; i++) {
        g_auto(GStrv) words = split_words(lines[i]);
        if (words[0]) {
            on_line(&(Line){.place = {path, i + 1}, .words = words}, context);
        }
    }
}

static const Setting *find_setting(Place place, const Setting *table, const char *name) {
    g_autoptr(GString) known = g_string_new(NULL);
    for (const Setting *setting = table; setting->name; setting++) {
        if (g_str_equal(setting->name, name)) {
            return setting;
        }
        g_string_append_printf(known, " %s", setting->name);
    }
    text_fail(place, "unknown setting '%s'; this line takes:%s", name, known->str);
}

static double parse_number(Place place, const Setting *setting, const char *text) {
    char *end = NULL;
    const double value = g_ascii_strtod(text, &end);
    if (end == text || *end || !(value >= setting->least && value <= setting->most) ||
        (setting->whole && value != (int)value)) {
        text_fail(place, "%s must be a %s from %g to %g, not '%s'", setting->name,
                  setting->whole ? "whole number" : "number", setting->least, setting->most, text);
    }
    return value;
}

static void parse_numbers(Place place, const Setting *setting, const char *text, Numbers *numbers) {
    if (numbers->count) {
        text_fail(place, "%s is given twice", setting->name);
    }
    g_auto(GStrv) values = g_strsplit(text, ",", -1);
    const int count = (int)g_strv_length(values);
    if (setting->count && count != setting->count) {
        text_fail(place, "%s takes %d value(s), not %d", setting->name, setting->count, count);
    }
    if (count < 1 || count > TEXT_MAX_NUMBERS) {
        text_fail(place, "%s takes 1 to %d values, not %d", setting->name, TEXT_MAX_NUMBERS, count);
    }
    for (int i = 0; i < count; i++) {
        numbers->at[i] = parse_number(place, setting, values[i]);
    }
    numbers->count = count;
}

void text_settings(const Line *line, int first, const Setting *table, void *target) {
    for (char **word = line->words + first; *word; word++) {
        g_auto(GStrv) halves = g_strsplit(*word, "=", 2);
        if (!halves[1]) {
            text_fail(line->place, "expected name=value, without spaces, but found '%s'", *word);
        }
        const Setting *setting = find_setting(line->place, table, halves[0]);
        void *numbers = (char *)target + setting->offset;
        parse_numbers(line->place, setting, halves[1], numbers);
    }
}

const char *text_name(Place place, const char *word) {
    if (!word || !g_regex_match_simple("^[a-z][a-z0-9_]*$", word, 0, 0)) {
        text_fail(place, "expected a name of small letters, digits and _, but found '%s'",
                  word ? word : "");
    }
    if (g_str_equal(word, "none") || g_str_equal(word, "count")) {
        text_fail(place, "sounds.h already uses the name '%s'; choose another", word);
    }
    return g_intern_string(word);
}

double text_value(const Numbers *numbers, double fallback) {
    return numbers->count ? numbers->at[0] : fallback;
}
