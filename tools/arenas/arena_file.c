#include "tools/arenas/arena_file.h"

#include "chapters.h"
#include "tools/rooms/legend.h"

#define GRID_MARKS ".#%*=^~!t|,mfp"

typedef struct {
    ArenaFile *file;
    const char *path;
    GError **error;
    int line, rows;
    bool has_chapter;
} Reader;

#define REFUSE(reader, ...) problem((reader)->error, (reader)->path, (reader)->line, 0, __VA_ARGS__)

static bool read_chapter(Reader *reader, const char *value) {
    static const char *const names[] = {ALL_CHAPTER_NAMES};
    static const uint8_t numbers[] = {ALL_CHAPTER_NUMBERS};
    for (int i = 0; i < CHAPTER_COUNT; i++) {
        if (g_ascii_strcasecmp(value, names[i]) == 0) {
            reader->file->arena.chapter = numbers[i];
            reader->has_chapter = true;
            return true;
        }
    }
    return REFUSE(reader, "there is no chapter called '%s'", value);
}

static bool read_word(Reader *reader, const char *value, const char *allowed, char *word,
                      size_t size) {
    if (!*value || value[strspn(value, allowed)] || g_strlcpy(word, value, size) >= size) {
        return REFUSE(reader, "this takes from 1 to %zu of these: %s", size - 1, allowed);
    }
    return true;
}

static bool read_setting(Reader *reader, const char *key, const char *value) {
    ArenaFile *file = reader->file;
    if (strcmp(key, "chapter") == 0) {
        return read_chapter(reader, value);
    }
    if (strcmp(key, "name") == 0) {
        g_autofree char *name = g_ascii_strup(value, -1);
        return read_word(reader, name, G_CSET_A_2_Z G_CSET_DIGITS " '-", file->arena.name.text,
                         sizeof file->arena.name.text);
    }
    if (strcmp(key, "stone") == 0) {
        return read_word(reader, value, "#%*", file->stone, sizeof file->stone);
    }
    if (strcmp(key, "pits") == 0) {
        return read_word(reader, value, ".^~!", file->pits, sizeof file->pits);
    }
    guint64 count = 0;
    if (strcmp(key, "generate") != 0) {
        return REFUSE(reader, "'%s' is not a setting: use chapter, name, generate, stone or pits",
                      key);
    }
    if (!g_ascii_string_to_unsigned(value, 10, 1, MOST_GENERATED, &count, NULL)) {
        return REFUSE(reader, "generate takes a number from 1 to %d", MOST_GENERATED);
    }
    file->generated = (int)count;
    return true;
}

static bool read_row(Reader *reader, const char *marks) {
    const int y = reader->rows++;
    const size_t known = strspn(marks, GRID_MARKS);
    if (marks[known]) {
        return REFUSE(reader, "mark %zu is not one of these: %s", known + 1, GRID_MARKS);
    }
    if (known != VERSUS_HALF_WIDTH || y >= VERSUS_HEIGHT) {
        return REFUSE(reader, "the left half of an arena is %d tiles wide and %d tall",
                      VERSUS_HALF_WIDTH, VERSUS_HEIGHT);
    }
    for (int x = 0; x < VERSUS_HALF_WIDTH; x++) {
        const Tile tile = legend_mark(marks[x]).tile;
        if ((x == 0 || y == 0 || y == VERSUS_HEIGHT - 1) && !(tile_layers(tile) & TILE_SOLID)) {
            return REFUSE(reader, "the top, bottom and left edges must be solid");
        }
        reader->file->arena.tiles[y][x] = tile;
    }
    return true;
}

static bool read_line(Reader *reader, char *text) {
    char *colon = strchr(text, ':');
    if (!*text || g_str_has_prefix(text, "--")) {
        return true;
    }
    if (!colon) {
        return read_row(reader, text);
    }
    *colon = 0;
    return read_setting(reader, g_strstrip(text), g_strstrip(colon + 1));
}

bool arena_file_parse(ArenaFile *file, const char *path, GStrv lines, GError **error) {
    *file = (ArenaFile){.stone = "#", .pits = "."};
    Reader reader = {.file = file, .path = path, .error = error};
    while (lines[reader.line]) {
        g_autofree char *text = g_strdup(lines[reader.line++]);
        if (!read_line(&reader, g_strstrip(text))) {
            return false;
        }
    }
    reader.line = 0;
    const bool named = file->arena.name.text[0] != 0;
    if (!reader.has_chapter) {
        return REFUSE(&reader, "it names no chapter");
    }
    if (file->generated ? named || reader.rows > 0 : !named || reader.rows != VERSUS_HEIGHT) {
        return REFUSE(&reader, "give either `generate`, or a name and %d rows", VERSUS_HEIGHT);
    }
    return true;
}
