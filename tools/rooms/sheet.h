// A room or block file as typed: settings, and a grid of marks. Comments, blank
// lines and spaces round a line make no difference.
#pragma once

#include "game/gen/room_format.h"
#include "tools/text/problem.h"

#define SHEET_MAX_BYTES 65536
#define SHEET_MAX_WIDTH ((ROOM_MAX_SPAN - 1) * CELL_WIDTH)
#define SHEET_MAX_HEIGHT ((ROOM_MAX_SPAN - 1) * CELL_HEIGHT)
#define SHEET_MAX_SETTINGS 24

typedef struct {
    char name[16]; // in lower case
    char value[128];
    int line;
} Setting;

typedef struct {
    char *path;
    int width, height;
    char marks[SHEET_MAX_HEIGHT][SHEET_MAX_WIDTH];
    int lines[SHEET_MAX_HEIGHT], indents[SHEET_MAX_HEIGHT]; // where each row is in the file
    Setting settings[SHEET_MAX_SETTINGS];
    int setting_count;
} Sheet;

// Each returns NULL, and sets the error, if the text is not a rectangle of known marks.
Sheet *sheet_read(const char *path, GError **error);
Sheet *sheet_parse(const char *path, GStrv lines, GError **error); // changes the lines

// Each puts one mark all over a box, or over each of a room's ports.
void sheet_fill(Sheet *sheet, Box box, char mark);
void sheet_seal(Sheet *sheet, PortSet ports, char mark);

Sheet *sheet_copy(const Sheet *sheet);
Sheet *sheet_mirrored(const Sheet *sheet);
bool sheet_same_marks(const Sheet *a, const Sheet *b);

void sheet_free(Sheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sheet, sheet_free)

// The first setting of that name is number 0. NULL if there are not so many.
const Setting *sheet_setting(const Sheet *sheet, const char *name, int number);

// The words of a setting, in lower case. Spaces or commas separate them.
GStrv setting_words(const Setting *setting);

// Outside the grid is rock.
char sheet_at(const Sheet *sheet, int x, int y);

// Reports a problem with one mark.
#define sheet_problem(error, sheet, x, y, ...)                                                     \
    problem(error, (sheet)->path, (sheet)->lines[y], (sheet)->indents[y] + (x) + 1, __VA_ARGS__)
