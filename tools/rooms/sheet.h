// A room or block file as typed: settings, and a grid of marks. Line ends, a
// byte-order mark, blank lines and spaces round a line make no difference.
#pragma once

#include "gen/room_format.h"
#include "tools/rooms/problem.h"

#define SHEET_MAX_BYTES 65536
#define SHEET_MAX_WIDTH 84
#define SHEET_MAX_HEIGHT 70
#define SHEET_MAX_SETTINGS 24

typedef struct {
    char name[16];
    char value[128];
    int line;
} Setting;

typedef struct {
    char *path;
    int width, height;
    char marks[SHEET_MAX_HEIGHT][SHEET_MAX_WIDTH];
    int lines[SHEET_MAX_HEIGHT], indents[SHEET_MAX_HEIGHT];
    Setting settings[SHEET_MAX_SETTINGS];
    int setting_count;
} Sheet;

// Each returns NULL, and sets the error, if the text is not a rectangle of known marks.
Sheet *sheet_read(const char *path, GError **error);
Sheet *sheet_parse(const char *path, const char *text, size_t length, GError **error);

void sheet_fill(Sheet *sheet, Box box, char mark);
void sheet_seal(Sheet *sheet, PortSet ports, char mark);

Sheet *sheet_copy(const Sheet *sheet);
Sheet *sheet_mirrored(const Sheet *sheet);
bool sheet_same_marks(const Sheet *a, const Sheet *b);

void sheet_free(Sheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sheet, sheet_free)

// Outside the grid is rock.
char sheet_at(const Sheet *sheet, int x, int y);

// Reports a problem with one mark.
#define sheet_problem(error, sheet, x, y, ...)                                                     \
    problem(error, (sheet)->path, (sheet)->lines[y], (sheet)->indents[y] + (x) + 1, __VA_ARGS__)
