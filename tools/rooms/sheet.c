#include "tools/rooms/sheet.h"

#include "game/gen/seal.h"
#include "tools/rooms/legend.h"
#include "tools/text/lines.h"

void sheet_free(Sheet *sheet) {
    g_free(sheet->path);
    g_free(sheet);
}

char sheet_at(const Sheet *sheet, int x, int y) {
    return x >= 0 && x < sheet->width && y >= 0 && y < sheet->height ? sheet->marks[y][x] : '#';
}

const Setting *sheet_setting(const Sheet *sheet, const char *name, int number) {
    for (int i = 0; i < sheet->setting_count; i++) {
        if (g_str_equal(sheet->settings[i].name, name) && number-- == 0) {
            return &sheet->settings[i];
        }
    }
    return NULL;
}

GStrv setting_words(const Setting *setting) {
    g_autofree char *text = g_ascii_strdown(setting->value, -1);
    return g_regex_split_simple(" +", g_strstrip(g_strdelimit(text, "\t,", ' ')), 0, 0);
}

// A setting is a word and then a colon. So is a row such as "oLL:::", but its word is all marks.
static bool is_setting(const char *line) {
    size_t letters = 0;
    bool all_marks = true;
    for (; g_ascii_isalpha(line[letters]); letters++) {
        all_marks &= legend_mark(line[letters]).class != MARK_UNKNOWN;
    }
    return !all_marks && line[letters + strspn(line + letters, " \t")] == ':';
}

static bool add_setting(Sheet *sheet, char *line, int number, GError **error) {
    if (sheet->setting_count == SHEET_MAX_SETTINGS) {
        return problem(error, sheet->path, number, 0, "more than %d settings", SHEET_MAX_SETTINGS);
    }
    Setting *setting = &sheet->settings[sheet->setting_count++];
    char *colon = strchr(line, ':');
    *colon = '\0';
    setting->line = number;
    g_autofree char *name = g_ascii_strdown(g_strstrip(line), -1);
    g_strlcpy(setting->name, name, sizeof setting->name);
    if (g_strlcpy(setting->value, g_strstrip(colon + 1), sizeof setting->value) >=
        sizeof setting->value) {
        return problem(error, sheet->path, number, 0, "a setting may have at most %zu characters",
                       sizeof setting->value - 1);
    }
    return true;
}

// Anything but plain ASCII is given by number too, since it may be invisible or look like a mark.
static bool unknown_mark(const Sheet *sheet, const char *text, int line, int column,
                         GError **error) {
    const gunichar code = g_utf8_get_char(text);
    g_autoptr(GString) name = g_string_new(NULL);
    if (g_unichar_isprint(code)) {
        g_string_append_printf(name, " '%.*s'", (int)(g_utf8_next_char(text) - text), text);
    }
    if (!g_ascii_isprint(*text)) {
        g_string_append_printf(name, " U+%04X", code);
    }
    return problem(error, sheet->path, line, column,
                   "unknown mark%s (air is '.', and a setting is 'name: value')", name->str);
}

static bool add_row(Sheet *sheet, const char *row, int number, int indent, GError **error) {
    const int width = (int)strlen(row);
    for (int x = 0; x < width; x++) {
        if (legend_mark(row[x]).class == MARK_UNKNOWN) {
            return unknown_mark(sheet, row + x, number, indent + x + 1, error);
        }
    }
    if (width > SHEET_MAX_WIDTH || sheet->height == SHEET_MAX_HEIGHT) {
        return problem(error, sheet->path, number, 0, "a grid may be at most %d marks by %d",
                       SHEET_MAX_WIDTH, SHEET_MAX_HEIGHT);
    }
    if (sheet->height > 0 && width != sheet->width) {
        return problem(error, sheet->path, number, 0,
                       "ragged row: it has %d marks, but the row on line %d has %d", width,
                       sheet->lines[0], sheet->width);
    }
    memcpy(sheet->marks[sheet->height], row, (size_t)width);
    sheet->lines[sheet->height] = number;
    sheet->indents[sheet->height++] = indent;
    sheet->width = width;
    return true;
}

static bool parse(Sheet *sheet, GStrv lines, GError **error) {
    for (int i = 0; lines[i]; i++) {
        const int indent = (int)strspn(lines[i], " \t");
        char *line = g_strstrip(lines[i]);
        if (*line == '\0' || g_str_has_prefix(line, "--")) {
            continue;
        }
        if (is_setting(line) ? !add_setting(sheet, line, i + 1, error)
                             : !add_row(sheet, line, i + 1, indent, error)) {
            return false;
        }
    }
    return sheet->height > 0 || problem(error, sheet->path, 0, 0, "there is no grid of marks");
}

Sheet *sheet_parse(const char *path, GStrv lines, GError **error) {
    g_autoptr(Sheet) sheet = g_new0(Sheet, 1);
    sheet->path = g_strdup(path);
    return parse(sheet, lines, error) ? g_steal_pointer(&sheet) : NULL;
}

Sheet *sheet_read(const char *path, GError **error) {
    g_auto(GStrv) lines = lines_read(path, SHEET_MAX_BYTES, error);
    return lines ? sheet_parse(path, lines, error) : NULL;
}

Sheet *sheet_copy(const Sheet *sheet) {
    Sheet *copy = g_memdup2(sheet, sizeof *sheet);
    copy->path = g_strdup(sheet->path);
    return copy;
}

void sheet_fill(Sheet *sheet, Box box, char mark) {
    for (int y = box.top; y < box.bottom; y++) {
        memset(&sheet->marks[y][box.left], mark, (size_t)(box.right - box.left));
    }
}

// Rubs out the ladder that sealing a port takes away.
static void clear_spare_rungs(Sheet *sheet, Port port) {
    char *marks[CELL_TILES];
    Tile tiles[CELL_TILES];
    for (int i = 0; i < CELL_TILES; i++) {
        marks[i] = &sheet->marks[port.row * CELL_HEIGHT + i / CELL_WIDTH]
                                [port.column * CELL_WIDTH + i % CELL_WIDTH];
        tiles[i] = legend_mark(*marks[i]).tile;
    }
    seal_port(tiles, CELL_WIDTH, port.side, port.lane);
    for (int i = 0; i < CELL_TILES; i++) {
        if (*marks[i] == 'H' && (tiles[i] == TILE_AIR || tiles[i] == TILE_PLANK)) {
            *marks[i] = legend_character(tiles[i]);
        }
    }
}

void sheet_seal(Sheet *sheet, PortSet ports, char mark) {
    for (; ports; ports &= ports - 1) {
        const Port port = port_numbered(sheet->width / CELL_WIDTH, sheet->height / CELL_HEIGHT,
                                        __builtin_ctz(ports));
        clear_spare_rungs(sheet, port);
        sheet_fill(sheet, port_tiles_in_room(port), mark);
    }
}

Sheet *sheet_mirrored(const Sheet *sheet) {
    Sheet *mirror = sheet_copy(sheet);
    for (int y = 0; y < sheet->height; y++) {
        for (int x = 0; x < sheet->width; x++) {
            const char mark = sheet->marks[y][sheet->width - 1 - x];
            mirror->marks[y][x] = legend_mark(mark).mirrored ? legend_mark(mark).mirrored : mark;
        }
    }
    return mirror;
}

bool sheet_same_marks(const Sheet *a, const Sheet *b) {
    return memcmp(a->marks, b->marks, sizeof a->marks) == 0;
}
