#include "tools/sounds/figure.h"

#include <string.h>

#define MAX_STEPS 48
#define MAX_NOTES 96
#define ACCENT_GAIN 1.4
#define SOFT_GAIN 0.55

static int parse_pitch(Place place, const char *text) {
    // Octaves begin at C, so C to G lie below the A of the same number.
    static const int from_a[] = {0, 2, -9, -7, -5, -4, -2};
    if (g_str_equal(text, "x")) {
        return 0;
    }
    if (text[0] >= 'A' && text[0] <= 'G') {
        const int accidental = (text[1] == '#') - (text[1] == 'b');
        const char *octave = text + (accidental ? 2 : 1);
        if (octave[0] >= '1' && octave[0] <= '7' && !octave[1]) {
            return from_a[text[0] - 'A'] + accidental + (octave[0] - '4') * 12;
        }
    }
    text_fail(place, "'%s' is not a step; write a note from C1 to B7 (F#4, Bb2), x, - or .", text);
}

static void add_chord(Figure *figure, const char *step, FigureNote note) {
    g_autofree char *chord = g_strdup(step);
    char *mark = &chord[strlen(chord) - 1];
    if (mark > chord && (*mark == '!' || *mark == '?')) {
        note.gain = *mark == '!' ? ACCENT_GAIN : SOFT_GAIN;
        *mark = '\0';
    }
    g_auto(GStrv) pitches = g_strsplit(chord, "+", -1);
    for (char **pitch = pitches; *pitch; pitch++) {
        if (figure->notes->len == MAX_NOTES) {
            text_fail(figure->place, "a voice has more than %d notes in a bar", MAX_NOTES);
        }
        note.semitones = parse_pitch(figure->place, *pitch);
        g_array_append_val(figure->notes, note);
    }
}

Figure *figure_parse(Place place, char *const *steps, int step_count) {
    // Only even divisions of a bar pass, which catches a step left out or typed twice.
    if (step_count < 1 || MAX_STEPS % step_count != 0) {
        text_fail(place, "a bar has %d steps; it can have 1, 2, 3, 4, 6, 8, 12, 16, 24 or 48",
                  step_count);
    }
    Figure *figure = g_new(Figure, 1);
    *figure = (Figure){.place = place, .notes = g_array_new(false, false, sizeof(FigureNote))};
    g_autoptr(GString) text = g_string_new(NULL);
    for (int step = 0, held = 1; step < step_count; step += held) {
        if (g_str_equal(steps[step], "-")) {
            text_fail(place, "a bar cannot start with -: each is a clip, so strike the note again");
        }
        held = 1;
        while (step + held < step_count && g_str_equal(steps[step + held], "-")) {
            held++;
        }
        g_string_append_printf(text, "%s*%d ", steps[step], held);
        if (!g_str_equal(steps[step], ".")) {
            const double start = (double)step / step_count;
            const double length = (double)held / step_count;
            add_chord(figure, steps[step],
                      (FigureNote){.start = start, .length = length, .gain = 1});
        }
    }
    figure->text = g_intern_string(text->str);
    return figure;
}

void figure_free(void *figure) {
    g_array_unref(((Figure *)figure)->notes);
    g_free(figure);
}
